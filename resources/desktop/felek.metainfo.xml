<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.felek.felek</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Felek</name>
  <summary>A prize wheel and a ten-card duel</summary>
  <summary xml:lang="tr">Bir ödül çarkı ve on kartlık bir düello</summary>
  <developer_name>The Felek authors</developer_name>
  <description>
    <p>Felek holds two short games of chance. Spin the wheel and guess the hidden numbers for points, or duel the computer with a deck of ten cards.</p>
    <p xml:lang="tr">Felek'te iki kısa şans oyunu var. Çarkı çevirip gizli sayıları tahmin ederek puan topla ya da on kartlık bir desteyle bilgisayara karşı düello yap.</p>
    <p>Every game can be saved and replayed. For the classroom there are exact odds, and a lab that plays many games and charts the results.</p>
    <p xml:lang="tr">Her oyun kaydedilip yeniden izlenebilir. Sınıfta kullanmak için kesin olasılıklar ve çok sayıda oyun oynayıp sonuçları grafiğe döken bir laboratuvar da var.</p>
  </description>
  <launchable type="desktop-id">felek.desktop</launchable>
  <provides>
    <binary>felek</binary>
    <mediatype>application/x-felek</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
