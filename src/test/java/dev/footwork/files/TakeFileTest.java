package dev.footwork.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.footwork.files.text.BadInputException;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TakeFileTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "keys": []                                                        | has no "duration"
            "duration": 1e6, "keys": []                                       | must be from 0 to 3600
            "duration": 1, "keys": [ { "jump": true } ]                       | keys[0] has no "time"
            "duration": 1, "keys": [ { "time": 0, "jmup": true } ]            | Did you mean "jump"?
            "duration": 1, "keys": [ { "time": 0, "move": [1] } ]             | Give it 2: [right, forward]
            "duration": 1, "keys": [ { "time": 0, "jump": "down" } ]          | true or false
            "duration": 1, "keys": [ { "time": 0, "yaw": 0, "toward": [] } ]  | Keep one of them
            """)
    void aBadTakeGetsOneMessage(String body, String message) {
        assertThatThrownBy(() -> TakeFile.parse("t.json", "{ \"format\": 1, " + body + " }"))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("t.json, line 1: ")
                .hasMessageContaining(message);
    }

    @Test
    void keysMayComeInAnyOrder() throws Exception {
        Take take = TakeFile.parse(
                        "t.json", "{format: 1, duration: 2, keys: [{time: 1, jump: false}, {time: 0, jump: true}]}")
                .take();
        assertThat(take.keys())
                .containsExactly(TakeKey.at(0).jumping(true), TakeKey.at(1).jumping(false));
    }
}
