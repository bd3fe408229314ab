<?xml version="1.0" encoding="UTF-8"?>
<!-- SGF is in the system's own database. Other programs use .lib and .pos too, so those weigh little. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-piskvork">
    <comment>Piskvork game</comment>
    <comment xml:lang="zh_CN">Piskvork 棋谱</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.trivium.Trivium"/>
    <magic><match type="string" offset="0" value="Piskvorky "/></magic>
    <glob pattern="*.psq"/>
  </mime-type>
  <mime-type type="application/x-renlib">
    <comment>RenLib library</comment>
    <comment xml:lang="zh_CN">RenLib 棋谱库</comment>
    <icon name="org.trivium.Trivium"/>
    <magic><match type="string" offset="0" value="\377RenLib\377"/></magic>
    <glob pattern="*.lib" weight="10"/>
  </mime-type>
  <mime-type type="application/x-gomoku-pos">
    <comment>Gobang position</comment>
    <comment xml:lang="zh_CN">五子棋局面</comment>
    <icon name="org.trivium.Trivium"/>
    <glob pattern="*.pos" weight="10"/>
  </mime-type>
  <mime-type type="application/x-trivium-lesson">
    <comment>Trivium lesson</comment>
    <comment xml:lang="zh_CN">三趣课例</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.trivium.Trivium"/>
    <glob pattern="*.lesson"/>
  </mime-type>
</mime-info>
