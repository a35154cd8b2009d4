<ServerManagerConfiguration>
  <ProxyGroup name="filters">
    <SourceProxy name="EnsembleTotals" label="Ensemble Totals" class="vtkLithoEnsembleTotals"
                 base_proxygroup="litho_shared" base_proxyname="OnProperty">
      <Documentation short_help="How much is there?">
        Adds up the Volume, Mass and Amount (value times mass) of each realization, above cut-offs,
        in some units, and by zone. The tables give their mean, their low figure (the 10th
        percentile), median and high figure (the 90th), and the grade-tonnage curve. Each cell gets
        its Mean, StandardDeviation, Low10, Median and High90, and its Chance of counting.
      </Documentation>
      <OutputPort index="0" name="Grid"/>
      <OutputPort index="1" name="Summary"/>
      <OutputPort index="2" name="By Realization"/>
      <OutputPort index="3" name="By Cut-off"/>
      <OutputPort index="4" name="By Zone"/>
      <DoubleVectorProperty name="Density" command="SetDensity" number_of_elements="1"
                            default_values="1">
        <Documentation>
          The mass of a unit of volume, such as 2.7 t/m3, unless there is a Density Array.
        </Documentation>
      </DoubleVectorProperty>
      <StringVectorProperty name="DensityArray" label="Density Array" command="SetDensityArray"
                            number_of_elements="1" default_values="None">
        <LithoPropertyListDomain name="properties" arrays="1">
          <RequiredProperties>
            <Property name="Input" function="Input"/>
          </RequiredProperties>
        </LithoPropertyListDomain>
        <Documentation>
          A property, or an array that all realizations share, to take in place of Density. With
          porosity here, Mass is the pore volume.
        </Documentation>
      </StringVectorProperty>
      <DoubleVectorProperty name="CutOffs" label="Cut Offs" command="AddCutOff"
                            clean_command="ClearCutOffs" repeat_command="1"
                            number_of_elements_per_command="1">
        <Documentation>
          Only values at or above a cut-off count. The summary and the Chance are for the first, and
          the curve has all, up to 200. With none, every value counts and the curve has round numbers.
        </Documentation>
        <Hints>
          <WidgetHeight number_of_rows="2"/>
        </Hints>
      </DoubleVectorProperty>
      <PropertyGroup label="Cut Offs">
        <Property name="CutOffs"/>
      </PropertyGroup>
      <StringVectorProperty name="Units" command="AddUnit" clean_command="ClearUnits"
                            repeat_command="1" number_of_elements_per_command="1">
        <Documentation>The units that count, by name or code. With none, all do.</Documentation>
        <Hints>
          <WidgetHeight number_of_rows="2"/>
        </Hints>
      </StringVectorProperty>
      <StringVectorProperty name="UnitArray" label="Unit Array" command="SetUnitArray"
                            number_of_elements="1" default_values="Automatic">
        <LithoPropertyListDomain name="properties">
          <RequiredProperties>
            <Property name="Input" function="Input"/>
          </RequiredProperties>
        </LithoPropertyListDomain>
        <Documentation>
          The property that has those units. Automatic is the one in question if it has units, or
          else the stack's only such property.
        </Documentation>
      </StringVectorProperty>
      <PropertyGroup label="Only These Units">
        <Property name="Units"/>
        <Property name="UnitArray"/>
      </PropertyGroup>
      <StringVectorProperty name="Zones" command="SetZones" number_of_elements="1"
                            default_values="None">
        <LithoPropertyListDomain name="properties" arrays="1">
          <RequiredProperties>
            <Property name="Input" function="Input"/>
          </RequiredProperties>
        </LithoPropertyListDomain>
        <Documentation>
          Splits the totals by a property's units, or by an array of up to 1,000 numbers or names
          that all realizations share. With none, an Array of units is split by those.
        </Documentation>
      </StringVectorProperty>
      <IntVectorProperty name="CellMaps" label="Cell Maps" command="SetCellMaps"
                         number_of_elements="1" default_values="1" panel_visibility="advanced">
        <BooleanDomain name="bool"/>
        <Documentation>
          Gives the figures for each cell. They take most of the time, so turn this off if you need
          only the tables.
        </Documentation>
      </IntVectorProperty>
      <Hints>
        <ShowInMenu category="Ensemble Information"/>
        <RepresentationType view="RenderView" type="Surface" port="0"/>
        <ColorByActiveScalars/>
        <View type="None" port="2"/>
        <View type="XYChartView" port="3"/>
        <View type="None" port="4"/>
        <ChartSeries x="CutOff" shown="Mass_Median Mass_"/>
      </Hints>
    </SourceProxy>
  </ProxyGroup>
</ServerManagerConfiguration>
