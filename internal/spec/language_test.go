package spec

import (
	"strings"
	"testing"

	"github.com/kata/kata/templates"
)

func TestLanguage(t *testing.T) {
	for _, name := range []string{"zh", "zh-CN", "Chinese"} {
		s, err := Load("k.yaml", []byte(edited(t, "format: 1", "format: 1\nlanguage: "+name)))
		if err != nil || s.Language != "zh" {
			t.Errorf("language: %s gave %v, %v", name, s, err)
		}
	}
	_, err := Load("k.yaml", []byte(edited(t, "format: 1", "format: 1\nlanguage: Klingon")))
	if err == nil || !strings.Contains(err.Error(), `:11: language is "Klingon"; write one of `) {
		t.Fatalf("an unknown language gave %v", err)
	}
	for _, l := range templates.Languages() {
		if _, offer, _ := strings.Cut(err.Error(), "one of"); !strings.Contains(offer, " "+string(l)) {
			t.Errorf("%v does not offer %s", err, l)
		}
	}
}
