<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.facet3d</groupId>
    <artifactId>facet</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>facet-boards</artifactId>
  <description>The board catalogue, C packaging, emulated cores and fitting.</description>

  <properties>
    <library.files>org/facet3d/boards/library/files</library.files>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.facet3d</groupId>
      <artifactId>facet-testing</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.facet3d</groupId>
      <artifactId>facet-desktop</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>2.19.2</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-tree</artifactId>
      <version>9.9.1</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <!-- The library's manifests, which get the version, and its licence. -->
      <resource>
        <directory>src/main/manifests</directory>
        <targetPath>${library.files}</targetPath>
        <filtering>true</filtering>
      </resource>
      <resource>
        <directory>..</directory>
        <targetPath>${library.files}</targetPath>
        <includes>
          <include>LICENSE</include>
        </includes>
      </resource>
      <!-- The model of the library's examples, and of a project that is given none. -->
      <resource>
        <directory>../examples/models</directory>
        <targetPath>org/facet3d/boards</targetPath>
        <includes>
          <include>car.glb</include>
        </includes>
      </resource>
      <!-- The translator reads the scenes' sources at run time. -->
      <resource>
        <directory>src/main/java</directory>
        <targetPath>META-INF/device-java</targetPath>
        <includes>
          <include>org/facet3d/boards/scene/**</include>
          <include>org/facet3d/boards/micropython/frames/**</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
