<ServerManagerConfiguration>
  <ProxyGroup name="filters">
    <SourceProxy name="DrillPlanner" label="Drill Planner" class="vtkLithoDrillPlanner"
                 base_proxygroup="litho_shared" base_proxyname="Logging">
      <Documentation short_help="Where to drill next?">
        Picks holes one at a time, each for what it adds to those before it. A gain is the expected
        fall in the target's mean entropy, in bits. Candidates has the Gain of each as the next
        hole. Ranking lists the chosen holes, with a range that holds their true joint gain about
        nine times in ten, and their lead over evenly spaced holes, holes at the highest entropy, and
        your own. BeatsChance is 0 for a hole whose gain beyond its own cells cannot be told from
        chance. Holes feeds Drill Campaign Entropy.
      </Documentation>
      <OutputPort index="0" name="Candidates"/>
      <OutputPort index="1" name="Ranking"/>
      <OutputPort index="2" name="Holes"/>
      <OutputPort index="3" name="Summary"/>

      <IntVectorProperty name="NumberOfHoles" label="Number Of Holes" command="SetNumberOfHoles"
                         number_of_elements="1" default_values="3">
        <IntRangeDomain name="range" min="1" max="200"/>
        <Documentation>How many holes to choose.</Documentation>
      </IntVectorProperty>
      <InputProperty name="CommittedHoles" label="Committed Holes" command="SetCommittedConnection"
                     null_on_empty="1" panel_widget="input_selector">
        <ProxyGroupDomain name="groups">
          <Group name="sources"/>
        </ProxyGroupDomain>
        <DataTypeDomain name="input_type">
          <DataType value="vtkPointSet"/>
        </DataTypeDomain>
        <Documentation>
          Polylines of holes that will be drilled anyway, and whose logs the realizations do not
          honour yet. The plan adds to them.
        </Documentation>
        <Hints>
          <Optional/>
        </Hints>
      </InputProperty>
      <InputProperty name="CompareWith" label="Compare With" command="SetCompareConnection"
                     null_on_empty="1" panel_widget="input_selector">
        <ProxyGroupDomain name="groups">
          <Group name="sources"/>
        </ProxyGroupDomain>
        <DataTypeDomain name="input_type">
          <DataType value="vtkPointSet"/>
        </DataTypeDomain>
        <Documentation>
          Polylines of a plan of your own. It is scored as the planner's is, hole by hole in its
          order, and as a whole in the Summary.
        </Documentation>
        <Hints>
          <Optional/>
        </Hints>
      </InputProperty>

      <InputProperty name="Candidates" label="Candidates" command="SetCandidatesConnection"
                     null_on_empty="1" panel_widget="input_selector">
        <ProxyGroupDomain name="groups">
          <Group name="sources"/>
        </ProxyGroupDomain>
        <DataTypeDomain name="input_type">
          <DataType value="vtkPointSet"/>
        </DataTypeDomain>
        <Documentation>
          Polylines to choose from, or points to use as collars. With none, collars lie on a lattice
          over the model's top.
        </Documentation>
        <Hints>
          <Optional/>
        </Hints>
      </InputProperty>
      <InputProperty name="PermittedArea" label="Permitted Area" command="SetAreaConnection"
                     null_on_empty="1" panel_widget="input_selector">
        <ProxyGroupDomain name="groups">
          <Group name="sources"/>
        </ProxyGroupDomain>
        <DataTypeDomain name="input_type">
          <DataType value="vtkPointSet"/>
        </DataTypeDomain>
        <Documentation>
          Polygons, or polylines round the ground, within which collars must lie in map view. An
          outline inside another is a hole in it.
        </Documentation>
        <Hints>
          <Optional/>
        </Hints>
      </InputProperty>
      <IntVectorProperty name="NumberOfCollars" label="Number Of Collars"
                         command="SetNumberOfCollars" number_of_elements="1" default_values="400">
        <IntRangeDomain name="range" min="1"/>
        <Documentation>The most points that the lattice has.</Documentation>
      </IntVectorProperty>
      <DoubleVectorProperty name="Azimuths" command="AddAzimuth" clean_command="ClearAzimuths"
                            repeat_command="1" number_of_elements_per_command="1"
                            panel_visibility="advanced">
        <Documentation>
          Directions to try from each collar, in degrees clockwise from north (+y). None means 0.
        </Documentation>
        <Hints>
          <WidgetHeight number_of_rows="2"/>
        </Hints>
      </DoubleVectorProperty>
      <DoubleVectorProperty name="Dips" command="AddDip" clean_command="ClearDips"
                            repeat_command="1" number_of_elements_per_command="1"
                            panel_visibility="advanced">
        <Documentation>
          Dips to try with each azimuth, in degrees down from horizontal. None means 90, vertical.
        </Documentation>
        <Hints>
          <WidgetHeight number_of_rows="2"/>
        </Hints>
      </DoubleVectorProperty>
      <DoubleVectorProperty name="Lengths" command="AddLength" clean_command="ClearLengths"
                            repeat_command="1" number_of_elements_per_command="1"
                            panel_visibility="advanced">
        <Documentation>
          Lengths to try in each direction. With none, holes run until they leave the model.
        </Documentation>
        <Hints>
          <WidgetHeight number_of_rows="2"/>
        </Hints>
      </DoubleVectorProperty>
      <PropertyGroup label="Candidate Holes">
        <Property name="Candidates"/>
        <Property name="PermittedArea"/>
        <Property name="NumberOfCollars"/>
      </PropertyGroup>
      <!-- ParaView 5.11 shows no label on a list, so each has a group of its own. -->
      <PropertyGroup label="Azimuths">
        <Property name="Azimuths"/>
      </PropertyGroup>
      <PropertyGroup label="Dips">
        <Property name="Dips"/>
      </PropertyGroup>
      <PropertyGroup label="Lengths">
        <Property name="Lengths"/>
      </PropertyGroup>

      <IntVectorProperty name="RankBy" label="Rank By" command="SetRankBy" number_of_elements="1"
                         default_values="0" panel_visibility="advanced">
        <EnumerationDomain name="enum">
          <Entry value="0" text="Gain"/>
          <Entry value="1" text="Gain Per Cost"/>
        </EnumerationDomain>
        <Documentation>With a tight Budget, Gain Per Cost usually makes it go further.</Documentation>
      </IntVectorProperty>
      <DoubleVectorProperty name="CostPerHole" label="Cost Per Hole" command="SetCostPerHole"
                            number_of_elements="1" default_values="0" panel_visibility="advanced">
        <Documentation>The fixed cost of each hole, in any currency.</Documentation>
      </DoubleVectorProperty>
      <DoubleVectorProperty name="CostPerMetre" label="Cost Per Metre" command="SetCostPerMetre"
                            number_of_elements="1" default_values="1" panel_visibility="advanced">
        <Documentation>The cost of each unit of a hole's length.</Documentation>
      </DoubleVectorProperty>
      <DoubleVectorProperty name="Budget" label="Budget" command="SetBudget"
                            number_of_elements="1" default_values="0" panel_visibility="advanced">
        <Documentation>The most that the chosen holes may cost together. 0 sets no limit.</Documentation>
      </DoubleVectorProperty>
      <PropertyGroup label="Costs">
        <Property name="RankBy"/>
        <Property name="CostPerHole"/>
        <Property name="CostPerMetre"/>
        <Property name="Budget"/>
      </PropertyGroup>
      <Hints>
        <ShowInMenu category="Ensemble Information"/>
        <ColorByActiveScalars/>
        <Lines port="0" width="3"/>
        <Lines port="2" width="9" color="0.1 0.9 1"/>
        <View type="None" port="3"/>
      </Hints>
    </SourceProxy>
  </ProxyGroup>
</ServerManagerConfiguration>
