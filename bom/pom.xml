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

  <artifactId>opdef-bom</artifactId>
  <packaging>pom</packaging>
  <description>The versions of opdef's artifacts that belong together.</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.opdef</groupId>
        <artifactId>opdef-dsl-annotations</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.opdef</groupId>
        <artifactId>opdef-runtime</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.opdef</groupId>
        <artifactId>opdef-processor</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.opdef</groupId>
        <artifactId>opdef-ops-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.opdef</groupId>
        <artifactId>opdef-ops-standard</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.opdef</groupId>
        <artifactId>opdef-ops-spirv</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.opdef</groupId>
        <artifactId>opdef-ops-tosa</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.opdef</groupId>
        <artifactId>opdef-ops-glsl</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.opdef</groupId>
        <artifactId>opdef-tools</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.opdef</groupId>
        <artifactId>opdef-cli</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <plugin>
        <!-- Installed without its parent: importing it must manage no version but opdef's own. -->
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <configuration>
          <flattenMode>bom</flattenMode>
          <pomElements>
            <dependencyManagement>interpolate</dependencyManagement>
            <dependencies>remove</dependencies>
            <properties>remove</properties>
          </pomElements>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
