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

  <artifactId>opdef-cli</artifactId>
  <description>The opdef command.</description>

  <properties>
    <!-- The subpackages are no API, so they get no Javadoc. -->
    <excludePackageNames>dev.opdef.cli.*</excludePackageNames>
  </properties>

  <dependencies>
    <!-- The processor's class file names this annotation, and javac warns if it is missing. -->
    <dependency>
      <groupId>com.google.auto.service</groupId>
      <artifactId>auto-service-annotations</artifactId>
      <scope>provided</scope>
    </dependency>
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
      <artifactId>opdef-ops-standard</artifactId>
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
      <groupId>dev.opdef</groupId>
      <artifactId>opdef-tools</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <!-- Shipped, for the sources that opdef compiles. -->
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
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
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifest>
              <mainClass>dev.opdef.cli.Main</mainClass>
              <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
              <addClasspath>true</addClasspath>
              <classpathLayoutType>custom</classpathLayoutType>
              <customClasspathLayout>$${artifact.artifactId}.jar</customClasspathLayout>
            </manifest>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <configuration>
          <descriptors>
            <descriptor>src/main/assembly/dist.xml</descriptor>
          </descriptors>
          <appendAssemblyId>false</appendAssemblyId>
        </configuration>
        <executions>
          <execution>
            <!-- What the launcher runs. -->
            <id>folder</id>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <formats>dir</formats>
              <finalName>dist</finalName>
              <attach>false</attach>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>release</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-assembly-plugin</artifactId>
            <executions>
              <execution>
                <id>archives</id>
                <phase>package</phase>
                <goals>
                  <goal>single</goal>
                </goals>
                <configuration>
                  <formats>tar.gz,zip</formats>
                  <finalName>opdef-${project.version}</finalName>
                  <tarLongFileMode>posix</tarLongFileMode>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
