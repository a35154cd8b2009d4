<ServerManagerConfiguration>
  <ProxyGroup name="filters">
    <SourceProxy name="MutualInformation" label="Mutual Information"
                 class="vtkLithoMutualInformation" base_proxygroup="litho_shared"
                 base_proxyname="OnProperty">
      <Documentation short_help="What does this place tell about others?">
        Gives the MutualInformation in bits between a picked cell and every cell: how much knowing
        the unit there would lower each cell's entropy. ConditionalEntropy is what would remain in
        each cell, and JointEntropy the entropy of the pair. NoiseFloor is what unrelated cells
        show by chance before the correction. Picked marks the picked cell, and the table says
        where it is.
      </Documentation>
      <OutputPort index="0" name="Grid"/>
      <OutputPort index="1" name="Totals"/>
      <StringVectorProperty name="PickedArray" label="Picked Array" command="SetPickedArray"
                            number_of_elements="1" default_values="Automatic">
        <LithoPropertyListDomain name="properties" columns="1">
          <RequiredProperties>
            <Property name="Input" function="Input"/>
          </RequiredProperties>
        </LithoPropertyListDomain>
        <Documentation>
          The property that is seen in the picked cell; Automatic is the one in question. Or a column
          of the realizations' table, such as a fault's throw: the map then shows where to look to
          learn it, and no cell is picked.
        </Documentation>
      </StringVectorProperty>
      <!-- No script gives this default, so any point that one does give counts as a change. -->
      <DoubleVectorProperty name="Point" command="SetPoint" number_of_elements="3"
                            default_values="1e300 1e300 1e300" animateable="1">
        <Documentation>
          A position in the cell to pick. It starts in the most uncertain cell.
        </Documentation>
      </DoubleVectorProperty>
      <Property name="Suggest" command="Suggest" panel_visibility="never" is_internal="1"/>
      <DoubleVectorProperty name="Suggestion" command="GetSuggestedPoint" information_only="1"
                            number_of_elements="3" default_values="0 0 0"/>
      <PropertyGroup label="Picked Cell" panel_widget="InteractiveHandle">
        <Property function="WorldPosition" name="Point"/>
      </PropertyGroup>
      <InputProperty name="Selection" command="SetSelectionConnection">
        <DataTypeDomain name="input_type">
          <DataType value="vtkSelection"/>
        </DataTypeDomain>
        <Documentation>
          A selection of one cell (or one point, for point data) to pick in place of Point.
        </Documentation>
        <Hints>
          <Optional/>
          <SelectionInput/>
        </Hints>
      </InputProperty>
      <LithoPickProperty name="UseSelection" label="Use Selection" command="SetUseSelection"
                         si_class="vtkSIIntVectorProperty" number_of_elements="1" default_values="1">
        <BooleanDomain name="bool"/>
        <Documentation>
          If a selection has been copied in, picks its cell. Turn it off to go back to Point.
        </Documentation>
      </LithoPickProperty>
      <IntVectorProperty name="Estimator" command="SetEstimator" number_of_elements="1"
                         default_values="0" panel_visibility="advanced">
        <EnumerationDomain name="enum">
          <Entry value="0" text="Corrected"/>
          <Entry value="1" text="Plug-in"/>
        </EnumerationDomain>
        <Documentation>
          Corrected takes off what unrelated cells would show by chance. Plug-in is the textbook
          formula, which draws chance as geology when realizations are few.
        </Documentation>
      </IntVectorProperty>
      <Hints>
        <ShowInMenu category="Ensemble Information"/>
        <RepresentationType view="RenderView" type="Surface" port="0"/>
        <ColorByActiveScalars/>
        <View type="None" port="1"/>
        <InitializationHelper class="vtkLithoSuggestionHelper" property="Point"/>
      </Hints>
    </SourceProxy>
  </ProxyGroup>
</ServerManagerConfiguration>
