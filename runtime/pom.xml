<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.opdef</groupId>
    <artifactId>opdef-parent</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>opdef-runtime</artifactId>
  <description>The IR, its text and binary forms, and all else that generated code runs on.</description>

  <dependencies>
    <dependency>
      <groupId>dev.opdef</groupId>
      <artifactId>opdef-dsl-annotations</artifactId>
    </dependency>
  </dependencies>
</project>
