<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.warren.Warren</id>
  <name>Warren</name>
  <summary>Help a rabbit out of hedge mazes</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <developer_name>The Warren developers</developer_name>
  <description>
    <p>
      Warren is a maze game for small children and for speedrunners. Lead a rabbit through hedge
      mazes by keyboard or gamepad, race the clock, and share mazes as short codes.
    </p>
  </description>
  <launchable type="desktop-id">warren.desktop</launchable>
  <provides>
    <binary>warren</binary>
    <binary>warren-cli</binary>
    <mediatype>application/x-warren-replay</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2027-01-04"/>
  </releases>
</component>
