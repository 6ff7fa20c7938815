//go:build full

package page_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
	"github.com/kata/kata/internal/trace"
)

// mouse sends one event of the left button or the wheel.
func (p tab) mouse(event input.DispatchMouseEventParams) {
	p.t.Helper()
	if _, err := chromedp.Call(p.ctx, input.DispatchMouseEvent, event); err != nil {
		p.t.Fatal(err)
	}
}

// drag moves the tree by dx and dy pixels.
func (p tab) drag(dx, dy float64) {
	const x, y = 400, 300
	p.mouse(input.DispatchMouseEventParams{Type: "mousePressed", Button: "left", X: x, Y: y})
	p.mouse(input.DispatchMouseEventParams{Type: "mouseMoved", Button: "left", X: x + dx, Y: y + dy})
	p.mouse(input.DispatchMouseEventParams{Type: "mouseReleased", Button: "left", X: x + dx, Y: y + dy})
}

// moves checks how many pixels an action moves the tree.
func (p tab) moves(want string, action func()) {
	p.t.Helper()
	p.settle()
	eval[bool](p, `window.was = {...player.camera}; true`)
	action()
	p.settle()
	p.want(`[was.x - player.camera.x, was.y - player.camera.y].map(d => Math.round(d * player.camera.scale))`, want)
}

func (p tab) focus(id string) { eval[bool](p, `byId("`+id+`").focus(); true`) }

func TestNavigation(t *testing.T) {
	browser := launch(t)
	permutations := model(t, "permutations", `{"nums":[1,2,3,4]}`)

	t.Run("dragging and the keys that pan", func(t *testing.T) {
		p := open(t, browser, permutations)
		p.moves("-150,40", func() { p.drag(-150, 40) })
		p.moves("-240,120", func() {
			p.do(chromedp.KeyEvent(kb.ArrowRight+kb.ArrowRight+kb.ArrowUp, chromedp.KeyModifiers(chromedp.ModifierShift)))
		})
		p.want("player.step", "0")
	})

	t.Run("zooming", func(t *testing.T) {
		p := open(t, browser, permutations)
		p.press("c++-")
		p.want("player.camera.scale.toFixed(2)", "1.40")
		p.settle()
		const underPointer = `Object.values(player.camera.toTree(200, 300 - Math.round(byId("tree").getBoundingClientRect().y))).map(n => Math.round(n))`
		eval[bool](p, `window.before = `+underPointer+`; true`)
		p.mouse(input.DispatchMouseEventParams{Type: "mouseWheel", X: 200, Y: 300, DeltaX: 0.001, DeltaY: 300}) // a zero would be left out, and Chromium wants both
		p.until("player.camera.scale < 1")
		p.want(underPointer+`.every((n, i) => Math.abs(n - before[i]) <= 1)`, "true")
	})

	t.Run("back to the current step", func(t *testing.T) {
		p := open(t, browser, permutations)
		p.press("aaa0")
		p.drag(450, 300)
		p.want("["+inView+", player.camera.scale < legible]", "false,true")
		p.click("here")
		p.want("["+inView+", player.camera.scale]", "true,1")
	})

	t.Run("the next answer is folded away", func(t *testing.T) {
		p := open(t, browser, permutations)
		p.press(kb.ArrowRight + "f" + kb.Home + "fa")
		p.settle()
		p.shows(caption, "answer|[1 2 3 4]")
		p.want("[player.current.depth, "+inView+"]", "4,true")
	})

	t.Run("reloading", func(t *testing.T) {
		p := open(t, browser, permutations)
		p.press(strings.Repeat("a", 20))
		p.do(chromedp.Reload())
		p.settle()
		p.shows("#kind, #found", "answer|20 of 24 answers")
		p.want(inView, "true")
	})

	t.Run("keys in the speed list", func(t *testing.T) {
		p := open(t, browser, permutations)
		p.focus("speed")
		p.press(kb.ArrowRight + kb.ArrowRight + kb.ArrowDown)
		p.want(`[player.step, byId("speed").value]`, "2,10")
	})

	t.Run("keys in a source of long lines", func(t *testing.T) {
		text := strings.Repeat("\t\t"+strings.Repeat("long", 60)+"\n", 50)
		p := open(t, browser, &trace.Trace{
			Input: "{}", Files: []source.File{{Name: "long.go", Data: []byte(text)}},
			Events: []trace.Event{{Kind: trace.Call, Line: 1}, {Kind: trace.Return, Line: 1}},
		})
		p.want(`byId("source").scrollWidth <= byId("source").clientWidth`, "true")
		p.want(`[...byId("source").children].every(line => line.scrollHeight <= line.clientHeight)`, "true")
		p.focus("source")
		p.press(kb.ArrowDown)
		p.want("player.step", "0")
		p.until(`byId("source").scrollTop > 0`)
		p.press(kb.ArrowRight)
		p.want("player.step", "1")
	})

	t.Run("a skip says why", func(t *testing.T) {
		const why = "i > start && nums[i] == nums[i-1]"
		p := open(t, browser, &trace.Trace{Input: "{}", Events: []trace.Event{{Kind: trace.Call}, {Kind: trace.Skip, Choice: `{"i":1}`, Why: why}}})
		p.want(`player.search.nodes[1].note.join(" ")`, "i=1 "+why)
	})

	t.Run("a phone keeps the controls in sight", func(t *testing.T) {
		p := open(t, browser, permutations)
		p.do(chromedp.EmulateViewport(390, 560))
		const inSight = `(box => box.top > -1 && box.bottom < innerHeight + 1)(byId("%s").getBoundingClientRect())`
		for _, id := range []string{"tree", "state", "source"} {
			eval[bool](p, `byId("`+id+`").scrollIntoView(); true`)
			p.want(fmt.Sprintf(inSight+" && "+inSight, id, "controls"), "true")
		}
	})
}

// BenchmarkHugePage times a page of 50,000 calls: opening it, and one frame of a drag, from near and with the whole tree in view.
func BenchmarkHugePage(b *testing.B) {
	limits := trace.DefaultLimits
	limits.Nodes = 50_000
	tr, err := trace.Model(b.Context(), build.New(), find(b, "subsets"), `{"nums":[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16]}`, limits)
	if err != nil {
		b.Fatal(err)
	}
	p := open(b, launch(b), tr)
	p.want(drawnCalls, "50000")
	b.Run("open", func(b *testing.B) {
		p := tab{b, p.ctx}
		for b.Loop() {
			p.do(chromedp.Reload())
			p.settle()
		}
	})
	for _, view := range []struct{ name, key string }{{"drag near", "c"}, {"drag whole", "0"}} {
		b.Run(view.name, func(b *testing.B) {
			p := tab{b, p.ctx}
			p.press(kb.End + view.key)
			for dx := 5; b.Loop(); dx = -dx {
				eval[int](p, fmt.Sprintf(`player.camera.pan(%d, 0); new Promise(done => requestAnimationFrame(() => done(0)))`, dx))
			}
		})
	}
}
