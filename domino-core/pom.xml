<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>games.domino</groupId>
    <artifactId>domino-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>domino-core</artifactId>
  <name>Domino core</name>
  <description>Immutable dominoes rules, views, players and a solver.</description>

  <properties>
    <forkCount>2</forkCount>
    <argLine>-XX:+UseSerialGC</argLine>
    <testkit.sources>${project.basedir}/src/testkit/java</testkit.sources>
    <testkit.classes>${project.build.directory}/testkit-classes</testkit.classes>
    <android.sources>${project.build.directory}/android-sources</android.sources>
    <android.classes>${project.build.directory}/android-classes</android.classes>
    <all.sources>${project.build.directory}/all-sources</all.sources>
    <!-- The jar plugin makes this module's sources jar instead. -->
    <maven.source.skip>true</maven.source.skip>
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
          <!--
            Built with the test goals, since only their class path has jqwik. It is no test, so it is
            never skipped, and its jar is made this early because the command line compiles against it.
          -->
          <execution>
            <id>testkit</id>
            <phase>compile</phase>
            <goals>
              <goal>testCompile</goal>
            </goals>
            <configuration>
              <compileSourceRoots>
                <root>${testkit.sources}</root>
              </compileSourceRoots>
              <outputDirectory>${testkit.classes}</outputDirectory>
              <skip>false</skip>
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
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <!-- ArchUnit logs through SLF4J, which would warn that nothing listens. -->
            <slf4j.internal.verbosity>ERROR</slf4j.internal.verbosity>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <dependencies>
          <dependency>
            <groupId>com.google.guava</groupId>
            <artifactId>guava</artifactId>
            <version>${guava.release}-android</version>
          </dependency>
        </dependencies>
        <executions>
          <!-- IDEs look in one sources jar, whichever classifier a project depends on. -->
          <execution>
            <id>all-sources</id>
            <phase>${extra-files.phase}</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <delete dir="${all.sources}"/>
                <copy todir="${all.sources}">
                  <fileset dir="src/main/java"/>
                  <fileset dir="src/android/java"/>
                  <fileset dir="${testkit.sources}"/>
                </copy>
              </target>
            </configuration>
          </execution>
          <!-- See docs/architecture.md. Ant compiles it, because it needs a class path of its own. -->
          <execution>
            <id>android</id>
            <phase>${extra-files.phase}</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <delete dir="${android.sources}"/>
                <delete dir="${android.classes}"/>
                <copy todir="${android.sources}" encoding="UTF-8">
                  <fileset dir="src/main/java" excludes="module-info.java"/>
                  <fileset dir="src/android/java"/>
                  <!-- No line moves, so a stack trace from a phone fits the ordinary sources. -->
                  <filterchain>
                    <replacestring from="import java.util.random." to="import games.domino.core."/>
                    <replaceregex pattern="(?&lt;!Collectors)\.toList\(\)" flags="g"
                                  replace=".collect(com.google.common.collect.ImmutableList.toImmutableList())"/>
                  </filterchain>
                </copy>
                <copy todir="${android.classes}" includeEmptyDirs="false">
                  <fileset dir="${project.build.outputDirectory}" excludes="**/*.class"/>
                </copy>
                <mkdir dir="${android.classes}"/>
                <javac srcdir="${android.sources}" destdir="${android.classes}" encoding="UTF-8" debug="true"
                       release="${maven.compiler.release}" classpathref="maven.plugin.classpath"
                       includeantruntime="false" createMissingPackageInfoClass="false">
                  <compilerarg line="-XDstringConcat=inline -proc:none"/>
                </javac>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <executions>
          <execution>
            <id>testkit</id>
            <phase>${extra-jars.phase}</phase>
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
          <execution>
            <id>android</id>
            <phase>${extra-jars.phase}</phase>
            <goals>
              <goal>jar</goal>
            </goals>
            <configuration>
              <sourcepath>${android.sources}</sourcepath>
              <legacyMode>true</legacyMode>
              <excludePackageNames>*.internal:*.internal.*</excludePackageNames>
              <outputDirectory>${project.build.directory}/android-javadoc</outputDirectory>
              <classifier>android-javadoc</classifier>
              <doctitle>Domino core for Android ${project.version}</doctitle>
              <windowtitle>Domino core for Android ${project.version}</windowtitle>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- Last, so that the kit's jar is made after its classes, in the same phase. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>testkit</id>
            <phase>compile</phase>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <skip>false</skip>
              <!-- A new jar would have the simulator compiled again. -->
              <forceCreation>false</forceCreation>
              <classifier>testkit</classifier>
              <testClassesDirectory>${testkit.classes}</testClassesDirectory>
              <archive>
                <manifestEntries>
                  <Automatic-Module-Name>games.domino.core.testkit</Automatic-Module-Name>
                </manifestEntries>
              </archive>
            </configuration>
          </execution>
          <execution>
            <id>sources</id>
            <phase>${extra-jars.phase}</phase>
            <goals>
              <goal>jar</goal>
            </goals>
            <configuration>
              <classifier>sources</classifier>
              <classesDirectory>${all.sources}</classesDirectory>
            </configuration>
          </execution>
          <execution>
            <id>testkit-sources</id>
            <phase>${extra-jars.phase}</phase>
            <goals>
              <goal>jar</goal>
            </goals>
            <configuration>
              <classifier>testkit-sources</classifier>
              <classesDirectory>${testkit.sources}</classesDirectory>
            </configuration>
          </execution>
          <execution>
            <id>android</id>
            <phase>${extra-jars.phase}</phase>
            <goals>
              <goal>jar</goal>
            </goals>
            <configuration>
              <classifier>android</classifier>
              <classesDirectory>${android.classes}</classesDirectory>
            </configuration>
          </execution>
          <execution>
            <id>android-sources</id>
            <phase>${extra-jars.phase}</phase>
            <goals>
              <goal>jar</goal>
            </goals>
            <configuration>
              <classifier>android-sources</classifier>
              <classesDirectory>${android.sources}</classesDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Mutation testing of the rules: see docs/architecture.md. -->
    <profile>
      <id>pit</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <configuration>
              <targetClasses>
                <class>~games\.domino\.core\.(internal\.((?!belief)\w+\.)?)?[A-Z].*</class>
                <class>games.domino.core.player.HeaviestPlayer</class>
                <class>games.domino.core.player.RandomPlayer</class>
                <class>games.domino.core.search.Perft</class>
              </targetClasses>
              <targetTests>
                <class>~games\.domino\.core\.[A-Z].*Test</class>
                <class>games.domino.core.player.BaselinePlayersTest</class>
                <class>games.domino.core.search.PerftTest</class>
              </targetTests>
              <!-- The examples alone must kill the mutants, which is also far quicker. -->
              <excludedTestClasses>
                <class>*PropertyTest</class>
                <class>*ArchitectureTest</class>
              </excludedTestClasses>
              <classpathDependencyExcludes>
                <exclude>net.jqwik:jqwik-engine</exclude>
              </classpathDependencyExcludes>
              <jvmArgs>
                <arg>-Xmx512m</arg>
                <arg>-XX:+UseSerialGC</arg>
                <arg>-XX:TieredStopAtLevel=1</arg>
              </jvmArgs>
              <timeoutConstant>2000</timeoutConstant>
              <outputFormats>
                <format>HTML</format>
                <format>CSV</format>
              </outputFormats>
            </configuration>
            <executions>
              <execution>
                <phase>test-compile</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
