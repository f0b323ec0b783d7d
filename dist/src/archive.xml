<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archive</id>
  <formats>
    <format>tar.gz</format>
    <format>zip</format>
  </formats>

  <files>
    <file>
      <source>../quiver</source>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>../cli/target/quiver.jar</source>
    </file>
    <file>
      <source>../bench/subjects/target/subjects.jar</source>
    </file>
    <file>
      <source>target/THIRD-PARTY.txt</source>
      <outputDirectory>licences</outputDirectory>
    </file>
  </files>

  <fileSets>
    <fileSet>
      <directory>..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>quiver.cmd</include>
        <include>LICENSE</include>
        <include>README.md</include>
        <include>CHANGELOG.md</include>
        <include>docs/**</include>
        <!-- What the manual links to. -->
        <include>examples/lessons/README.md</include>
        <include>examples/lessons/src/**</include>
        <include>examples/adoption/src/**</include>
        <include>examples/starter/*</include>
        <include>examples/starter/src/**</include>
        <include>examples/crypt/README.md</include>
        <include>examples/crypt/pom.xml</include>
        <include>examples/crypt/src/**</include>
        <include>examples/tutorial/*</include>
        <include>examples/tutorial/src/**</include>
        <include>examples/kotlin/*</include>
        <include>examples/kotlin/src/**</include>
        <include>.github/workflows/gate.yml</include>
        <include>profiles/*.args</include>
        <include>profiles/*.jfc</include>
        <include>profiles/*.toml</include>
      </includes>
    </fileSet>
  </fileSets>

  <dependencySets>
    <!-- The command takes from here what its manifest names, and the suites take everything. -->
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <excludes>
        <exclude>dev.quiver:quiver-cli</exclude>
        <exclude>dev.quiver:quiver-bench-subjects</exclude>
        <exclude>dev.quiver:quiver-natives</exclude>
      </excludes>
    </dependencySet>
  </dependencySets>
</assembly>
