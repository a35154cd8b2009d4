<ServerManagerConfiguration>
  <ProxyGroup name="filters">
    <SourceProxy name="DrillCampaignEntropy" label="Drill Campaign Entropy"
                 class="vtkLithoDrillCampaignEntropy" base_proxygroup="litho_shared"
                 base_proxyname="Drilling">
      <Documentation short_help="What stays unknown after all these holes?">
        As Drill Path Entropy, for any number of holes taken together, so that what two holes both
        tell is counted once.
      </Documentation>
      <OutputPort index="0" name="Grid"/>
      <OutputPort index="1" name="Totals"/>
      <InputProperty name="Paths" command="SetInputConnection" port_index="1">
        <ProxyGroupDomain name="groups">
          <Group name="sources"/>
          <Group name="filters"/>
        </ProxyGroupDomain>
        <DataTypeDomain name="input_type">
          <DataType value="vtkPointSet"/>
        </DataTypeDomain>
        <Documentation>Any source of polylines: one a hole, from the collar down.</Documentation>
      </InputProperty>
      <Hints>
        <ShowInMenu category="Ensemble Information"/>
        <RepresentationType view="RenderView" type="Surface" port="0"/>
        <ColorByActiveScalars/>
        <View type="None" port="1"/>
      </Hints>
    </SourceProxy>
  </ProxyGroup>
</ServerManagerConfiguration>
