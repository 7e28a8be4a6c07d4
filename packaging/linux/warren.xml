<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-warren-replay">
    <comment>Warren replay</comment>
    <comment xml:lang="zh_CN">Warren 回放</comment>
    <sub-class-of type="text/plain"/>
    <icon name="warren"/>
    <glob pattern="*.warren"/>
    <magic>
      <match type="string" offset="0" value="warren replay"/>
    </magic>
  </mime-type>
</mime-info>
