<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- Holds the folder that -Dclasses names to Android's API 26, and to Guava's Android flavour. -->
  <parent>
    <groupId>games.domino</groupId>
    <artifactId>domino-parent</artifactId>
    <version>0.3.0</version>
  </parent>
  <artifactId>domino-android-check</artifactId>

  <properties>
    <guava.version>${guava.release}-android</guava.version>
  </properties>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
        <version>1.28</version>
        <configuration>
          <outputDirectory>${classes}</outputDirectory>
          <!-- The step fails instead, on whatever android/desugared.txt does not list. -->
          <failOnError>false</failOnError>
          <!-- What the platform has, and most of what every Android build adds by desugaring. -->
          <signature>
            <groupId>com.toasttab.android</groupId>
            <artifactId>gummy-bears-api-26</artifactId>
            <version>0.12.0</version>
          </signature>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
