<ServerManagerConfiguration>
  <ProxyGroup name="filters">
    <SourceProxy name="DrillPathEntropy" label="Drill Path Entropy" class="vtkLithoDrillPathEntropy"
                 base_proxygroup="litho_shared" base_proxyname="OnePath">
      <Documentation short_help="What stays unknown after this hole?">
        Gives each cell's Entropy now, the ConditionalEntropy that is expected to remain once the
        units along a path are known, and the EntropyReduction between them, all in bits. Drilled
        marks the cells that the path runs through. The table has the totals.
      </Documentation>
      <OutputPort index="0" name="Grid"/>
      <OutputPort index="1" name="Totals"/>
      <Hints>
        <ShowInMenu category="Ensemble Information"/>
        <RepresentationType view="RenderView" type="Surface" port="0"/>
        <ColorByActiveScalars/>
        <View type="None" port="1"/>
        <InitializationHelper class="vtkLithoSuggestionHelper" property="PathPoints"/>
      </Hints>
    </SourceProxy>
  </ProxyGroup>
</ServerManagerConfiguration>
