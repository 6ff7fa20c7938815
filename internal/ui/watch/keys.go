package watch

import (
	"bufio"
	"strings"
)

const (
	escape = "\x1b"
	ctrlC  = "\x03"
	ctrlD  = "\x04"
)

var bindings = map[string]Command{
	"r": Check, "\r": Check, "\n": Check,
	"h": Hint, "v": Reveal, "t": Trace, "n": Next, "l": List,
	"q": Quit, ctrlC: Quit, ctrlD: Quit,
	"k": Up, escape + "[A": Up, escape + "OA": Up,
	"j": Down, escape + "[B": Down, escape + "OB": Down,
	"b": PageUp, escape + "[5~": PageUp,
	" ": PageDown, escape + "[6~": PageDown,
}

// readKeys sends the commands typed on in, and closes keys at its end.
func readKeys(in *bufio.Reader, keys chan<- Command) {
	defer close(keys)
	for {
		key, err := readKey(in)
		if err != nil {
			return
		}
		if len(key) == 1 {
			key = strings.ToLower(key) // Caps Lock
		}
		if command, bound := bindings[key]; bound {
			keys <- command
		}
	}
}

// readKey takes an escape sequence whole, lest Home, ESC [ H, ask for a hint.
// A sequence comes in one read, which tells it from the Escape key.
func readKey(in *bufio.Reader) (string, error) {
	b, err := in.ReadByte()
	key := string(rune(b))
	if err != nil || key != escape {
		return key, err
	}
	for in.Buffered() > 0 {
		b, _ = in.ReadByte()
		key += string(rune(b))
		if opens := len(key) == 2 && (b == '[' || b == 'O'); !opens && b >= '@' {
			break
		}
	}
	return key, nil
}
