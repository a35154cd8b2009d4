"""Plays a script of user actions in the real ParaView GUI."""

import xml.etree.ElementTree as xml

import programs

WINDOW = "pqClientMainWindow"
PANEL = f"{WINDOW}/propertiesDock/propertiesPanel"
FIELDS = f"{PANEL}/scrollArea/qt_scrollarea_viewport/scrollAreaWidgetContents/PropertiesFrame"
FIELDS += "/ProxyPanel"
PIPELINE = f"{WINDOW}/pipelineBrowserDock/pipelineBrowser"


class Script:
    def __init__(self):
        self.events = xml.Element("pqevents")
        self.shell_open = False

    def event(self, widget, command, arguments=""):
        xml.SubElement(self.events, "pqevent", object=widget, command=command, arguments=arguments)

    def check(self, widget, attribute, value):
        xml.SubElement(self.events, "pqcheck", object=widget, property=attribute, arguments=value)

    def menu(self, menu, item):
        """`menu` is such as "Filters" or "Filters/Ensemble Information"."""
        self.event(f"{WINDOW}/menubar", "activate", "menu" + menu.split("/")[0])
        self.event(f"{WINDOW}/menubar/menu{menu}", "activate", item)

    def add(self, name, menu="Filters"):
        self.menu(f"{menu}/Ensemble Information", name)

    def type(self, field, text):
        self.event(f"{FIELDS}/{field}", "set_string", str(text))

    def choose_input(self, field, source):
        self.event(f"{FIELDS}/{field}/1QComboBox0", "activated", source)

    def apply(self):
        self.event(f"{PANEL}/Accept", "activate")

    def select(self, *rows):
        """An item of the pipeline browser, by its row at each level below the server."""
        self.event(PIPELINE, "currentChanged", "".join(f"/{row}" for row in (0, *rows)) + "|0")

    def dialog_file(self, dialog, path):
        self.event(f"{WINDOW}/{dialog}", "filesSelected", str(path))

    def open(self, path):
        self.menu("_File", "actionFileOpen")
        self.dialog_file("FileOpenDialog", path)

    def python(self, code, folder):
        """Runs code in the GUI's own Python shell, where it sees what the user has made."""
        file = folder / f"shell_{len(self.events)}.py"
        file.write_text(code)
        if not self.shell_open:
            self.menu("_View", "Python Shell")
        self.shell_open = True
        shell = f"{WINDOW}/pythonShellDock/pythonShell"
        self.event(f"{shell}/runScriptButton", "activate")
        self.event(f"{shell}/PythonShellRunScriptDialog", "filesSelected", str(file))

    def play(self, folder, timeout=300):
        """Fails if an action cannot be done, or ParaView shows an error."""
        file = folder / "events.xml"
        xml.ElementTree(self.events).write(file)
        arguments = ["--dr", f"--test-script={file}", f"--test-directory={folder}", "--exit"]
        run = programs.run("paraview", *arguments, timeout=timeout)
        assert run.returncode == 0 and "ERR|" not in run.stderr, run.stdout + run.stderr
