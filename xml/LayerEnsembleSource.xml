<ServerManagerConfiguration>
  <ProxyGroup name="sources">
    <SourceProxy name="LayerEnsembleSource" label="Layer Ensemble Source"
                 class="vtkLithoLayerEnsembleSource">
      <Documentation short_help="A seeded ensemble of layered models or ore bodies to try the filters on.">
        Makes equally plausible layered models, one time step a realization, with units numbered
        from 0 at the top in the cell array Lithology. The top of the model is at z = 0.
      </Documentation>
      <IntVectorProperty name="Model" command="SetModel" number_of_elements="1" default_values="2">
        <EnumerationDomain name="enum">
          <Entry value="0" text="Planar"/>
          <Entry value="1" text="Folded"/>
          <Entry value="2" text="Faulted"/>
          <Entry value="3" text="Ore Body"/>
        </EnumerationDomain>
        <Documentation>
          Planar and Folded are the models of Wellmann (2013) at 1 m cells: one layer whose top is
          30 m deep and which is 30 m thick, each give or take 5 m. Faulted has six undulating
          units cut by a normal fault, in a box of 1000 x 800 x 500 m. Ore Body is a dipping copper
          lode under hills, in a box of 600 x 400 x 300 m, with a Grade in percent and a Density in
          t/m3 beside its Lithology. Its cells above ground are hidden.
        </Documentation>
      </IntVectorProperty>
      <IntVectorProperty name="Realizations" command="SetRealizations" number_of_elements="1"
                         default_values="200">
        <IntRangeDomain name="range" min="1"/>
        <Documentation>The number of models.</Documentation>
      </IntVectorProperty>
      <IntVectorProperty name="Seed" command="SetSeed" number_of_elements="1" default_values="1">
        <Documentation>The same seed gives the same models.</Documentation>
      </IntVectorProperty>
      <IntVectorProperty name="Dimensions" command="SetDimensions" number_of_elements="3"
                         default_values="0 0 0" panel_visibility="advanced">
        <Documentation>
          Cells along x, y and z. A 0 takes the model's own number: 200 x 1 x 100 for Planar and
          Folded, 100 x 80 x 50 for Faulted, 60 x 40 x 30 for Ore Body. More cells make the first two
          larger and the others finer.
        </Documentation>
      </IntVectorProperty>
      <DoubleVectorProperty name="TimestepValues" information_only="1" repeatable="1">
        <TimeStepsInformationHelper/>
        <Documentation>The realization numbers.</Documentation>
      </DoubleVectorProperty>
      <Hints>
        <ShowInMenu category="Ensemble Information"/>
        <RepresentationType view="RenderView" type="Surface"/>
        <ColorByActiveScalars/>
      </Hints>
    </SourceProxy>
  </ProxyGroup>
</ServerManagerConfiguration>
