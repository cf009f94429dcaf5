<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- A project of its own. Run `mvn install` in a clone of Domino first. -->
  <groupId>org.example</groupId>
  <artifactId>my-game</artifactId>
  <version>1.0</version>

  <properties>
    <domino.version>0.3.0</domino.version>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencyManagement>
    <dependencies>
      <!-- Keeps jqwik and JUnit on one version of the JUnit Platform. -->
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <!-- All that a game needs. -->
    <dependency>
      <groupId>games.domino</groupId>
      <artifactId>domino-core</artifactId>
      <version>${domino.version}</version>
    </dependency>

    <!-- Tournaments. -->
    <dependency>
      <groupId>games.domino</groupId>
      <artifactId>domino-sim</artifactId>
      <version>${domino.version}</version>
      <scope>test</scope>
    </dependency>

    <!-- The test kit, and jqwik, which it builds on. -->
    <dependency>
      <groupId>games.domino</groupId>
      <artifactId>domino-core</artifactId>
      <version>${domino.version}</version>
      <classifier>testkit</classifier>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
      </plugin>
    </plugins>
  </build>
</project>
