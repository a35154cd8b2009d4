import os
from pathlib import Path

import pytest
from paraview import simple
from vtkmodules.vtkCommonCore import vtkOutputWindow, vtkStringOutputWindow


class Messages:
    """The errors and warnings that VTK has shown."""

    def __init__(self):
        self.window = vtkStringOutputWindow()
        self.seen = 0

    def take(self):
        """What was shown since the last call."""
        text = self.window.GetOutput()
        fresh, self.seen = text[self.seen :], len(text)
        return fresh


@pytest.fixture(autouse=True)
def messages():
    """Fails a test that leaves a message untaken, and deletes its pipeline."""
    previous = vtkOutputWindow.GetInstance()
    shown = Messages()
    vtkOutputWindow.SetInstance(shown.window)
    yield shown
    unexpected = shown.take()
    for _, source in sorted(simple.GetSources().items(), key=lambda item: -int(item[0][1])):
        simple.Delete(source)
    vtkOutputWindow.SetInstance(previous)
    assert unexpected == ""


@pytest.fixture
def public_data():
    folder = Path(os.environ.get("LITHO_TEST_DATA", ""))
    if not (folder / "MANIFEST.tsv").exists():
        pytest.skip("the public data sets are not in LITHO_TEST_DATA")
    return folder
