<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <!-- It has no parent, so that a game inherits neither Quiver's licence nor its rules of style. -->
  <groupId>dev.quiver</groupId>
  <artifactId>quiver-game-parent</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>
  <description>A parent for a game's pom: it plays, tests, benchmarks, gates and packages the game.</description>

  <properties>
    <quiver.version>0.1.0-SNAPSHOT</quiver.version>
    <jmh.version>1.37</jmh.version>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>

    <!-- The arguments of JMH and of the gate. A game also sets main, the class that starts it. -->
    <bench>-prof gc</bench>
    <gate>--base HEAD</gate>

    <jvm.flags>-Djdk.util.jar.version=17 --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow</jvm.flags>
    <window.flags/>
    <jar.name>${project.artifactId}</jar.name>
    <jar.main>${main}</jar.main>
    <jmh.scope>provided</jmh.scope>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.quiver</groupId>
        <artifactId>quiver-ecs-core</artifactId>
        <version>${quiver.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.quiver</groupId>
        <artifactId>quiver-systems</artifactId>
        <version>${quiver.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.quiver</groupId>
        <artifactId>quiver-render</artifactId>
        <version>${quiver.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <!-- None of these goes into the game's jar. -->
  <dependencies>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
      <scope>${jmh.scope}</scope>
    </dependency>
    <dependency>
      <groupId>dev.quiver</groupId>
      <artifactId>quiver-bench-harness</artifactId>
      <version>${quiver.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
          <configuration>
            <annotationProcessorPaths>
              <path>
                <groupId>org.openjdk.jmh</groupId>
                <artifactId>jmh-generator-annprocess</artifactId>
                <version>${jmh.version}</version>
              </path>
            </annotationProcessorPaths>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.6.1</version>
          <configuration>
            <!-- Without escape analysis, a test sees the garbage that the JIT would only sometimes remove. -->
            <argLine>${jvm.flags} ${window.flags} -XX:-DoEscapeAnalysis</argLine>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.4</version>
          <configuration>
            <executable>${java.home}/bin/java</executable>
            <classpathScope>test</classpathScope>
          </configuration>
          <executions>
            <execution>
              <id>play</id>
              <configuration>
                <commandlineArgs>${jvm.flags} ${window.flags} -classpath %classpath ${main}</commandlineArgs>
              </configuration>
            </execution>
            <execution>
              <id>bench</id>
              <configuration>
                <commandlineArgs>${jvm.flags} -classpath %classpath org.openjdk.jmh.Main ${bench}</commandlineArgs>
              </configuration>
            </execution>
            <execution>
              <id>gate</id>
              <configuration>
                <commandlineArgs>-classpath %classpath quiver.harness.command.Harness gate ${gate}</commandlineArgs>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <version>3.6.2</version>
          <executions>
            <execution>
              <goals>
                <goal>shade</goal>
              </goals>
              <configuration>
                <createDependencyReducedPom>false</createDependencyReducedPom>
                <outputFile>${project.build.directory}/${jar.name}.jar</outputFile>
                <transformers>
                  <!-- These entries, and leaving out the classes that take LWJGL off JNI, stand in for jvm.flags. -->
                  <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                    <mainClass>${jar.main}</mainClass>
                    <manifestEntries>
                      <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                      <Add-Exports>java.base/jdk.internal.misc</Add-Exports>
                      <Multi-Release>true</Multi-Release>
                    </manifestEntries>
                  </transformer>
                  <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                  <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                    <resource>META-INF/LICENSE</resource>
                  </transformer>
                  <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                    <resource>META-INF/LICENSE.txt</resource>
                  </transformer>
                  <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                    <resource>META-INF/NOTICE</resource>
                  </transformer>
                  <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                    <resource>META-INF/NOTICE.txt</resource>
                  </transformer>
                </transformers>
                <filters>
                  <filter>
                    <artifact>*:*</artifact>
                    <excludes>
                      <exclude>META-INF/versions/*/org/lwjgl/system/JNI*.class</exclude>
                      <exclude>META-INF/versions/*/org/lwjgl/system/Upcalls*.class</exclude>
                      <exclude>META-INF/**/*.sha1</exclude>
                      <exclude>META-INF/MANIFEST.MF</exclude>
                      <exclude>META-INF/INDEX.LIST</exclude>
                      <exclude>**/module-info.class</exclude>
                    </excludes>
                  </filter>
                </filters>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
          <configuration>
            <java>
              <palantirJavaFormat>
                <version>2.103.0</version>
              </palantirJavaFormat>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <profile>
      <id>macos</id>
      <activation>
        <os>
          <family>mac</family>
        </os>
      </activation>
      <properties>
        <window.flags>-XstartOnFirstThread</window.flags>
      </properties>
    </profile>
    <profile>
      <!-- The jar that the gate measures. -->
      <id>benchmarks</id>
      <properties>
        <jar.name>benchmarks</jar.name>
        <jar.main>org.openjdk.jmh.Main</jar.main>
        <jmh.scope>compile</jmh.scope>
      </properties>
    </profile>
    <profile>
      <!-- The formatter, Error Prone and NullAway. They need the exports in the game's .mvn/jvm.config. -->
      <id>lint</id>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>process-sources</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <failOnWarning>true</failOnWarning>
              <compilerArgs>
                <arg>-Xlint:unchecked,rawtypes,deprecation</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>-Xplugin:ErrorProne -XepExcludedPaths:.*/generated-sources/.* -Xep:NullAway:ERROR -XepOpt:NullAway:OnlyNullMarked -XepOpt:NullAway:CustomInitializerAnnotations=org.openjdk.jmh.annotations.Setup</arg>
              </compilerArgs>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.13.2</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
