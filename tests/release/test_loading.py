"""Loading the plugin into a GUI that is running already, as the Plugin Manager does."""

import os

from playback import Script


def test_the_menus_gain_the_filters(tmp_path, monkeypatch):
    plugin = f"{os.environ['PV_PLUGIN_PATH']}/LithoEntropy/LithoEntropy.so"
    monkeypatch.delenv("PV_PLUGIN_PATH")
    script = Script()
    script.python(f"from paraview.simple import *\nLoadPlugin({plugin!r})", tmp_path)
    script.add("LayerEnsembleSource", "Sources")
    script.type("Realizations/LineEdit0", 40)
    script.apply()
    script.add("CellEntropy")
    script.apply()
    shown = tmp_path / "shown.txt"
    script.python(f"open('{shown}', 'w').write(GetDisplayProperties().ColorArrayName[1])", tmp_path)
    script.play(tmp_path)
    assert shown.read_text() == "Entropy"
