<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- Compiles the examples and Android's files under the linters, which their own builds do without. -->
  <parent>
    <groupId>games.domino</groupId>
    <artifactId>domino-parent</artifactId>
    <version>0.3.0</version>
  </parent>
  <artifactId>domino-examples</artifactId>

  <properties>
    <!-- A one-file bot needs no package. -->
    <error-prone.extra>-Xep:DefaultPackage:OFF</error-prone.extra>
  </properties>

  <dependencies>
    <dependency>
      <groupId>games.domino</groupId>
      <artifactId>domino-sim</artifactId>
    </dependency>
    <dependency>
      <groupId>games.domino</groupId>
      <artifactId>domino-core</artifactId>
      <version>${project.version}</version>
      <classifier>testkit</classifier>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/../examples/bots</root>
                <root>${project.basedir}/../examples/house-rules/src/main/java</root>
                <root>${project.basedir}/../examples/maven-project/src/main/java/org</root>
                <root>${project.basedir}/../examples/online/src/main/java</root>
                <root>${project.basedir}/../examples/swing</root>
                <root>${project.basedir}/../domino-core/src/android/java</root>
                <root>${project.basedir}/android</root>
              </compileSourceRoots>
            </configuration>
          </execution>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/../examples/house-rules/src/test/java</root>
                <root>${project.basedir}/../examples/maven-project/src/test/java</root>
                <root>${project.basedir}/../examples/online/src/test/java</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
