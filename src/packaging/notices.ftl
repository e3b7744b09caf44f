Footwork includes the software below. Each library is a jar of its own in this folder, with any licence files that its
makers ship, and may be replaced by another build of it. Its source is published under the same Maven coordinates.

<#list dependencyMap as entry>
<#assign library = entry.getKey()/>
${library.name!library.artifactId} (${library.groupId}:${library.artifactId}:${library.version})
  ${entry.getValue()?join(" or ")}
<#if library.url??>
  ${library.url}
</#if>

</#list>
Inter, the typeface (inside flatlaf-fonts-inter)
  SIL Open Font License 1.1
  https://rsms.me/inter/

SDL (inside lwjgl-sdl)
  zlib License
  https://libsdl.org

Assimp, the Open Asset Import Library (inside lwjgl-assimp)
  BSD 3-Clause License
  https://www.assimp.org

Draco (inside lwjgl-assimp)
  Apache License 2.0
  https://github.com/google/draco

meshoptimizer (inside lwjgl-meshoptimizer)
  MIT License
  https://meshoptimizer.org

OpenJDK, the Java runtime
  GPL version 2 with the Classpath Exception; its notices are in the runtime's folder "legal"
