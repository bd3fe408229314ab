<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.trivium.Trivium</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Trivium</name>
  <name xml:lang="zh_CN">三趣</name>
  <summary>The Tower of Hanoi, Kaprekar’s digit black hole, and Gobang</summary>
  <summary xml:lang="zh_CN">汉诺塔、数字黑洞和五子棋</summary>
  <description>
    <p>
      Three classroom classics, made for a projector and a clicker: an animated Tower of Hanoi that
      explains recursion, the digit black holes 495 and 6174, and five in a row at one computer,
      against the computer or over a local network.
    </p>
    <p xml:lang="zh_CN">为投影仪和翻页笔设计的三个经典课题：用动画讲解递归的汉诺塔，495 和 6174 数字黑洞，以及可以双人、人机或在局域网中对弈的五子棋。</p>
  </description>
  <launchable type="desktop-id">org.trivium.Trivium.desktop</launchable>
  <provides>
    <binary>trivium</binary>
    <binary>trivium-cli</binary>
    <binary>pbrain-trivium</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
</component>
