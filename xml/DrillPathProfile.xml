<ServerManagerConfiguration>
  <ProxyGroup name="filters">
    <SourceProxy name="DrillPathProfile" label="Drill Path Profile" class="vtkLithoDrillPathProfile"
                 base_proxygroup="litho_shared" base_proxyname="OnePath">
      <Documentation short_help="What does this hole meet, and how deep does it pay to drill?">
        The table has a row for each cell along a path: unit probabilities, Entropy, and the
        CumulativeGain of drilling that far, which is the fall in the model's mean entropy in bits.
        Where ShareOfFullGain levels off, drilling on stops paying. The images have the measured
        depth of what is known along x, and that of the cell in question along y: the pair's
        JointEntropy and MutualInformation, the cell's ConditionalEntropy given the one known cell,
        and its RemainingEntropy after drilling to that depth.
      </Documentation>
      <OutputPort index="0" name="Images"/>
      <OutputPort index="1" name="By Depth"/>
      <Hints>
        <ShowInMenu category="Ensemble Information"/>
        <RepresentationType view="RenderView" type="Surface" port="0"/>
        <ColorByActiveScalars/>
        <Visibility replace_input="0"/>
        <View type="None" port="0"/>
        <View type="XYChartView" port="1"/>
        <ChartSeries x="MeasuredDepth" shown="Entropy ShareOfFullGain Probability_"/>
        <InitializationHelper class="vtkLithoSuggestionHelper" property="PathPoints"/>
      </Hints>
    </SourceProxy>
  </ProxyGroup>
</ServerManagerConfiguration>
