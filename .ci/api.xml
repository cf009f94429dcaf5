<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- Compares the exported packages of old.jar and new.jar, which lie beside a copy of this file. -->
  <groupId>games.domino</groupId>
  <artifactId>domino-api-check</artifactId>
  <version>0</version>
  <packaging>pom</packaging>

  <build>
    <plugins>
      <plugin>
        <groupId>com.github.siom79.japicmp</groupId>
        <artifactId>japicmp-maven-plugin</artifactId>
        <version>0.27.0</version>
        <configuration>
          <oldVersion>
            <file>
              <path>${project.basedir}/old.jar</path>
            </file>
          </oldVersion>
          <newVersion>
            <file>
              <path>${project.basedir}/new.jar</path>
            </file>
          </newVersion>
          <!-- A compared class may extend an internal one, which must still be found. -->
          <oldClassPathDependencies>
            <dependency>
              <systemPath>${project.basedir}/old.jar</systemPath>
            </dependency>
          </oldClassPathDependencies>
          <newClassPathDependencies>
            <dependency>
              <systemPath>${project.basedir}/new.jar</systemPath>
            </dependency>
          </newClassPathDependencies>
          <parameter>
            <includes>
              <include>games.domino.core</include>
              <include>games.domino.core.encoding</include>
              <include>games.domino.core.geometry</include>
              <include>games.domino.core.player</include>
              <include>games.domino.core.search</include>
              <include>games.domino.core.testkit</include>
              <include>games.domino.sim</include>
              <include>games.domino.sim.env</include>
            </includes>
            <!-- Hidden classes of the test kit implement jqwik's interfaces. -->
            <ignoreMissingClassesByRegularExpressions>
              <expression>net\.jqwik\..*</expression>
            </ignoreMissingClassesByRegularExpressions>
            <includeExclusively>true</includeExclusively>
            <skipPomModules>false</skipPomModules>
          </parameter>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
