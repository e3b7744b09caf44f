package dev.footwork.workbench;

import dev.footwork.camera.Aim;
import dev.footwork.camera.CameraKind;
import dev.footwork.lab.trial.Pace;
import dev.footwork.level.Spawn;
import dev.footwork.replay.Side;
import dev.footwork.testing.Tuning;
import dev.footwork.workbench.model.view.LevelTools;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

/** Records the manual's pictures from the real window: {@code mvn test -Dtest=ManualPictures}. */
class ManualPictures extends WindowFixture {
    private static final Path IMAGES = Path.of("docs/images");
    private static final int FRAMES_A_SECOND = 20;

    @Test
    void theOpeningTake() throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        Files.deleteIfExists(IMAGES.resolve("workbench.gif"));
        try (ImageOutputStream out =
                ImageIO.createImageOutputStream(IMAGES.resolve("workbench.gif").toFile())) {
            Animation animation = new Animation(writer, out, 100 / FRAMES_A_SECOND);
            for (int frame = 2; frame < 4.2 * FRAMES_A_SECOND; frame++) {
                double time = (double) frame / FRAMES_A_SECOND;
                robot.interact(() -> models.player().seek(time));
                animation.add(picture());
            }
            writer.endWriteSequence();
        }
    }

    @Test
    void aProbeAndPins() throws IOException {
        robot.interact(() -> {
            models.probes().add(new Spawn(new Vector3d(-4, 1, -31), 0), new Spawn(new Vector3d(1.5, 1, -31), 0));
            models.solving()
                    .want(Side.A, models.solving().gauge(models.probes().all().get(0), Pace.WALK), "200");
        });
        await(
                "the solve",
                () -> models.presets().isModified(Side.A)
                        && !models.probes().staleProperty().get());
        robot.interact(() -> {
            models.review()
                    .watch(
                            "Probe 1",
                            models.probes()
                                    .reportsProperty()
                                    .get()
                                    .get(0)
                                    .best(Side.A)
                                    .attempt()
                                    .orElseThrow()
                                    .take(),
                            Side.A);
            models.pilot().cameraProperty().set(CameraKind.SIDE);
            models.pilot().zoomBy(1.7);
            models.player().seek(1);
        });
        robot.sleep(2000);
        ImageIO.write(picture(), "png", IMAGES.resolve("probe.png").toFile());
    }

    @Test
    void theReach() throws IOException {
        robot.interact(() -> {
            models.presets().edit(List.of(Side.B), any -> Tuning.preset("crouch", "jump.crouchAcceleration=65"));
            models.tools().toggle(LevelTools.Tool.REACH);
            models.player().seek(0);
            models.pilot().restore(new Aim(CameraKind.ORBIT, 0, 24, 4), false);
        });
        robot.sleep(5000);
        while (read(() -> models.errands().latestProperty().get().isPresent())) {
            robot.sleep(500);
        }
        robot.sleep(3000);
        ImageIO.write(picture(), "png", IMAGES.resolve("reach.png").toFile());
    }

    private BufferedImage picture() {
        WaitForAsyncUtils.waitForFxEvents();
        Image image = read(() -> stage.getScene().snapshot(null));
        BufferedImage copy =
                new BufferedImage((int) image.getWidth(), (int) image.getHeight(), BufferedImage.TYPE_INT_RGB);
        image.getPixelReader()
                .getPixels(
                        0,
                        0,
                        copy.getWidth(),
                        copy.getHeight(),
                        PixelFormat.getIntArgbInstance(),
                        ((DataBufferInt) copy.getRaster().getDataBuffer()).getData(),
                        0,
                        copy.getWidth());
        return copy;
    }

    /** A looping GIF, each frame of which is only the box that has changed. */
    private static final class Animation {
        private final ImageWriter writer;
        private final int hundredths;
        private BufferedImage last;

        Animation(ImageWriter writer, ImageOutputStream out, int hundredths) throws IOException {
            this.writer = writer;
            this.hundredths = hundredths;
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
        }

        void add(BufferedImage frame) throws IOException {
            java.awt.Rectangle box = last == null ? frame.getRaster().getBounds() : changedBox(frame);
            BufferedImage part = frame.getSubimage(box.x, box.y, box.width, box.height);
            IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(part), null);
            IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
            child(
                    root,
                    "ImageDescriptor",
                    "imageLeftPosition=" + box.x,
                    "imageTopPosition=" + box.y,
                    "imageWidth=" + box.width,
                    "imageHeight=" + box.height,
                    "interlaceFlag=false");
            child(
                    root,
                    "GraphicControlExtension",
                    "disposalMethod=doNotDispose",
                    "userInputFlag=false",
                    "transparentColorFlag=false",
                    "delayTime=" + hundredths,
                    "transparentColorIndex=0");
            if (last == null) {
                child(
                                child(root, "ApplicationExtensions"),
                                "ApplicationExtension",
                                "applicationID=NETSCAPE",
                                "authenticationCode=2.0")
                        .setUserObject(new byte[] {1, 0, 0});
            }
            metadata.mergeTree(root.getNodeName(), root);
            writer.writeToSequence(new IIOImage(part, null, metadata), null);
            last = frame;
        }

        private java.awt.Rectangle changedBox(BufferedImage frame) {
            java.awt.Rectangle box = new java.awt.Rectangle(0, frame.getHeight() / 2, 1, 1);
            for (int y = 0; y < frame.getHeight(); y++) {
                for (int x = 0; x < frame.getWidth(); x++) {
                    if (frame.getRGB(x, y) != last.getRGB(x, y)) {
                        box.add(new java.awt.Rectangle(x, y, 1, 1));
                    }
                }
            }
            return box;
        }

        private static IIOMetadataNode child(IIOMetadataNode parent, String name, String... attributes) {
            IIOMetadataNode child = new IIOMetadataNode(name);
            Stream.of(attributes).map(pair -> pair.split("=")).forEach(pair -> child.setAttribute(pair[0], pair[1]));
            parent.appendChild(child);
            return child;
        }
    }
}
