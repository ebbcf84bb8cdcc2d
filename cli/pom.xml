<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.opdef</groupId>
    <artifactId>opdef-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>opdef-cli</artifactId>
  <description>The opdef command.</description>

  <dependencies>
    <dependency>
      <groupId>dev.opdef</groupId>
      <artifactId>opdef-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.opdef</groupId>
      <artifactId>opdef-processor</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.opdef</groupId>
      <artifactId>opdef-ops-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.opdef</groupId>
      <artifactId>opdef-ops-spirv</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.opdef</groupId>
      <artifactId>opdef-ops-tosa</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.opdef</groupId>
      <artifactId>opdef-ops-glsl</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <!-- The processor is a library here. -->
          <proc>none</proc>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
