<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category"><category><text>$course$/top/SVM</text></category></question>
  <question type="multichoice">
    <name><text>Margen</text></name>
    <questiontext format="html"><text><![CDATA[<p>¿Qué maximiza ‖w‖<sup>-1</sup>?</p>]]></text></questiontext>
    <correctfeedback format="html"><text>Respuesta correcta</text></correctfeedback>
    <shuffleanswers>1</shuffleanswers>
    <answer fraction="100"><text>El margen</text><feedback><text>Así es.</text></feedback></answer>
    <answer fraction="50"><text>La distancia</text></answer>
    <hint><text>Es un ancho.</text></hint>
  </question>
  <question type="truefalse">
    <name><text>Kernel</text></name>
    <questiontext><text>Todo kernel es lineal.</text></questiontext>
    <answer fraction="100"><text>false</text></answer>
    <answer fraction="0"><text>true</text></answer>
  </question>
  <question type="numerical">
    <name><text>Tiempo</text></name>
    <questiontext><text>¿Cuánto tarda?</text></questiontext>
    <answer fraction="100"><text>1.5e3</text><tolerance>10</tolerance></answer>
    <units><unit><multiplier>1</multiplier><unit_name>ms</unit_name></unit></units>
  </question>
  <question type="cloze">
    <name><text>Huecos</text></name>
    <questiontext><text>Con C {1:MC:chico~=grande#Castiga más.} quedan {2:NM:=3:0} vectores.</text></questiontext>
  </question>
  <question type="calculated">
    <name><text>Al azar</text></name>
    <questiontext><text>{a} + {b}</text></questiontext>
  </question>
</quiz>
