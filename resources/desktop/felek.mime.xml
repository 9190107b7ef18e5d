<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-felek">
    <comment>Felek game</comment>
    <comment xml:lang="tr">Felek oyunu</comment>
    <sub-class-of type="application/json"/>
    <icon name="felek"/>
    <glob pattern="*.felek"/>
  </mime-type>
</mime-info>
