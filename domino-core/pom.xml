<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>games.domino</groupId>
    <artifactId>domino-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>domino-core</artifactId>
  <name>Domino core</name>
  <description>Immutable dominoes rules, views, players and a solver.</description>

  <properties>
    <testkit.sources>${project.basedir}/src/testkit/java</testkit.sources>
    <testkit.classes>${project.build.directory}/testkit-classes</testkit.classes>
  </properties>

  <dependencies>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava-testlib</artifactId>
      <version>${guava.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <!-- Built with the test goals: only their class path has jqwik. -->
          <execution>
            <id>testkit</id>
            <goals>
              <goal>testCompile</goal>
            </goals>
            <configuration>
              <compileSourceRoots>
                <root>${testkit.sources}</root>
              </compileSourceRoots>
              <outputDirectory>${testkit.classes}</outputDirectory>
            </configuration>
          </execution>
          <!-- The tests get their own copy of the kit, so that none of them ends up in its jar. -->
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.build.testSourceDirectory}</root>
                <root>${testkit.sources}</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>testkit</id>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <classifier>testkit</classifier>
              <testClassesDirectory>${testkit.classes}</testClassesDirectory>
              <archive>
                <manifestEntries>
                  <Automatic-Module-Name>games.domino.core.testkit</Automatic-Module-Name>
                </manifestEntries>
              </archive>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>checked</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-jar-plugin</artifactId>
            <executions>
              <execution>
                <id>testkit-sources</id>
                <goals>
                  <goal>jar</goal>
                </goals>
                <configuration>
                  <classifier>testkit-sources</classifier>
                  <classesDirectory>${testkit.sources}</classesDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <executions>
              <execution>
                <id>testkit</id>
                <goals>
                  <goal>test-jar</goal>
                </goals>
                <configuration>
                  <sourcepath>${testkit.sources}</sourcepath>
                  <legacyMode>true</legacyMode>
                  <testClassifier>testkit-javadoc</testClassifier>
                  <testDoctitle>Domino test kit ${project.version}</testDoctitle>
                  <testWindowtitle>Domino test kit ${project.version}</testWindowtitle>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
