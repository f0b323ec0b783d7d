<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <!-- Java 17, JUnit, AssertJ, the JVM's flags, and the commands in README.md. -->
  <parent>
    <groupId>dev.quiver</groupId>
    <artifactId>quiver-game-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath/>
  </parent>

  <groupId>com.example</groupId>
  <artifactId>crypt</artifactId>
  <version>1.0-SNAPSHOT</version>

  <properties>
    <main>crypt.Play</main>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.quiver</groupId>
      <artifactId>quiver-render</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- Packages the game and its libraries as one jar. -->
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
