<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.opdef</groupId>
    <artifactId>opdef-dialect-parent</artifactId>
    <version>${revision}</version>
    <relativePath>../dialect-parent</relativePath>
  </parent>

  <artifactId>opdef-ops-tosa</artifactId>
  <description>The tosa dialect and the TOSA instruction set of SPIR-V.</description>

  <dependencies>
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
      <artifactId>opdef-ops-standard</artifactId>
    </dependency>
  </dependencies>
</project>
