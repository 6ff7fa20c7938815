package templates

import (
	"regexp"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// slotsByKey returns the slots that each text of l shows.
func slotsByKey(l Language) map[string][]string {
	slot := regexp.MustCompile(`{{\.\w*}}`)
	slots := map[string][]string{}
	for key, text := range l.texts() {
		slots[key] = slices.Compact(slices.Sorted(slices.Values(slot.FindAllString(text, -1))))
	}
	return slots
}

func TestEveryLanguageHasEveryText(t *testing.T) {
	for _, l := range Languages() {
		l.parse()
		if diff := cmp.Diff(slotsByKey(English), slotsByKey(l)); diff != "" {
			t.Errorf("texts and their slots (-en +%s):\n%s", l, diff)
		}
	}
}

func TestNamed(t *testing.T) {
	for name, want := range map[string]Language{
		"en": "en", "English": "en", "zh": "zh", "zh-CN": "zh", "zh_CN": "zh", "Chinese": "zh", "中文": "zh",
		"zh-TW": "", "go": "", "": "",
	} {
		if got, ok := Named(name); got != want || ok != (want != "") {
			t.Errorf("Named(%q) = %q, %t, want %q", name, got, ok, want)
		}
	}
}
