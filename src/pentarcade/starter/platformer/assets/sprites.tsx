<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="sprites" tilewidth="16" tileheight="16" tilecount="24" columns="8">
 <image source="sprites.png" width="128" height="48"/>
 <tile id="13" type="spikes"/>
 <tile id="14" type="flag">
  <animation>
   <frame tileid="14" duration="250"/>
   <frame tileid="15" duration="250"/>
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="600"/>
   <frame tileid="17" duration="600"/>
  </animation>
 </tile>
</tileset>
