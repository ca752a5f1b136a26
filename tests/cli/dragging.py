"""Drops a file on a window, as a file manager does: the source's side of the XDND protocol."""
from Xlib import X, Xatom
from Xlib.display import Display
from Xlib.protocol.event import ClientMessage, SelectionNotify


def drop(display_name, window_id, path):
    display = Display(display_name)
    atom = display.intern_atom
    source = display.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
    target = display.create_resource_object("window", int(window_id))
    source.set_selection_owner(atom("XdndSelection"), X.CurrentTime)
    for message, data in [
        ("XdndEnter", [5 << 24, atom("text/uri-list"), 0, 0]),
        ("XdndPosition", [0, 0, X.CurrentTime, atom("XdndActionCopy")]),
        ("XdndDrop", [0, X.CurrentTime, 0, 0]),
    ]:
        target.send_event(
            ClientMessage(window=target, client_type=atom(message), data=(32, [source.id, *data]))
        )
    while (event := display.next_event()).type != X.SelectionRequest:
        pass
    target.change_property(
        event.property or Xatom.PRIMARY, event.target, 8, f"{path.resolve().as_uri()}\r\n".encode()
    )
    fields = ("time", "requestor", "selection", "target", "property")
    target.send_event(SelectionNotify(**{name: getattr(event, name) for name in fields}))
    while display.next_event().client_type != atom("XdndFinished"):
        pass
    display.close()
