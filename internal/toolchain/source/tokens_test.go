package source

import "testing"

func TestMentions(t *testing.T) {
	const text = "if len(s.path) == k && !used[i - 1] {\n\treturn \"n\"\n}"
	for part, want := range map[string]bool{
		"k": true, "s.path": true, "len(s.path)": true, "used[i-1]": true,
		"path": false, "use": false, "used[i]": false, "n": false,
	} {
		if got := Mentions(text, part); got != want {
			t.Errorf("%s: got %t, want %t", part, got, want)
		}
	}
}
