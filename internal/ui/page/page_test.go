//go:build full

package page_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/kata/kata"
	"github.com/kata/kata/internal/catalog"
	"github.com/kata/kata/internal/judge"
	"github.com/kata/kata/internal/judge/probe"
	"github.com/kata/kata/internal/judge/value"
	"github.com/kata/kata/internal/spec"
	"github.com/kata/kata/internal/toolchain/build"
	"github.com/kata/kata/internal/toolchain/source"
	"github.com/kata/kata/internal/trace"
)

const sudoku = `{"board":["..3.2.6..","9..3.5..1","..18.64..","..81.29..","7.......8","..67.82..","..26.95..","8..2.3..9","..5.1.3.."]}`

func find(t testing.TB, id string) *spec.Spec {
	k, err := catalog.Open(kata.Files).Find(id)
	if err != nil {
		t.Fatal(err)
	}
	return k.Spec
}

func model(t testing.TB, id string, input value.Value) *trace.Trace {
	tr, err := trace.Model(t.Context(), build.New(), find(t, id), input, trace.DefaultLimits)
	if err != nil {
		t.Fatal(err)
	}
	return tr
}

func learner(t testing.TB, id string, input value.Value, code []byte) *trace.Trace {
	tr, err := trace.Learner(t.Context(), build.New(), find(t, id), []source.File{{Name: "solution.go", Data: code}}, input, trace.DefaultLimits)
	if err != nil {
		t.Fatal(err)
	}
	return tr
}

const swapping = `package permutations

func permute(nums []int) (all [][]int) {
	var walk func(k int)
	walk = func(k int) {
		if k == len(nums) {
			all = append(all, append([]int{}, nums...))
		}
		for i := k; i < len(nums); i++ {
			nums[k], nums[i] = nums[i], nums[k]
			walk(k + 1)
			nums[k], nums[i] = nums[i], nums[k]
		}
	}
	walk(0)
	return all
}
`

// large is a learner's trace of 5,000 calls and about 100,000 events, whose state counts the steps.
func large() *trace.Trace {
	tr := &trace.Trace{Input: "{}", Calls: 5000}
	add := func(e trace.Event) {
		e.Changed = value.Value(fmt.Sprintf(`{"step":%d}`, len(tr.Events)))
		tr.Events = append(tr.Events, e)
	}
	var call func(id int)
	call = func(id int) {
		add(trace.Event{Kind: trace.Call, Func: "walk", Args: value.Value(fmt.Sprintf(`{"id":%d}`, id))})
		for range 18 {
			add(trace.Event{Kind: trace.Skip, Why: "seen"})
		}
		for child := 3*id + 1; child <= 3*id+3 && child < tr.Calls; child++ {
			call(child)
		}
		add(trace.Event{Kind: trace.Return})
	}
	call(0)
	return tr
}

const (
	caption    = "#kind, #detail"
	drawnCalls = `player.layout.rows.flat().filter(node => node.kind === "call").length`
	outcomes   = `player.search.nodes.map(node => player.search.outcome(node, player.step))`
	overlaps   = `player.layout.rows.some(row => row.some((node, i) => i && row[i-1].x + row[i-1].width/2 > node.x - node.width/2))`
	inView     = `Math.abs(player.current.x - player.camera.x) * player.camera.scale < byId("tree").clientWidth / 2 &&
		Math.abs(player.current.y - player.camera.y) * player.camera.scaleY < byId("tree").clientHeight / 2`
)

func (p tab) slide(step int) {
	eval[bool](p, fmt.Sprintf(`byId("slider").value = %d; byId("slider").dispatchEvent(new Event("input"))`, step))
}

// tap clicks the point of the tree that a script gives as [x, y].
func (p tab) tap(point string) {
	p.settle()
	at := eval[[]float64](p, `(([x, y], {camera}, box) => [
		box.x + box.width/2 + (x - camera.x) * camera.scale, box.y + box.height/2 + (y - camera.y) * camera.scaleY,
	])(`+point+`, player, byId("tree").getBoundingClientRect())`)
	p.do(chromedp.MouseClickXY(at[0], at[1]))
}

func TestPage(t *testing.T) {
	browser := launch(t)
	permutations := model(t, "permutations", `{"nums":[1,2,3]}`)

	t.Run("stepping", func(t *testing.T) {
		p := open(t, browser, permutations)
		p.press(kb.ArrowLeft + kb.ArrowRight)
		p.shows("#kind, #state dd:first-of-type .changed", "choose|1")
		p.shows("#source [aria-current]", "used[i] = true")
		p.press("aa")
		p.shows(caption+", #found", "answer|[1 3 2]|2 of 6 answers")
		p.click("forward")
		p.click("forward")
		p.shows("#kind, #state .gone", "undo|2")
		p.click("back")
		p.shows("#kind", "return")
		p.press(kb.Home + kb.ArrowRight + kb.ArrowDown)
		p.shows("#kind, #found", "return|2 of 6 answers")
		p.want(`byId("result").hidden`, "true")

		eval[string](p, `byId("speed").value = "1000"`)
		p.press(" ")
		p.until(`!byId("result").hidden`)
		p.shows("#play, #position", fmt.Sprintf("Play|%d / %[1]d", len(permutations.Events)))
	})

	t.Run("folding", func(t *testing.T) {
		p := open(t, browser, permutations)
		p.want(drawnCalls, "16")
		p.press(kb.ArrowRight + "f")
		p.want(drawnCalls, "12")
		p.press(kb.ArrowRight + kb.ArrowRight)
		p.shows("#fold, #kind, #found", "Unfold|return|2 of 6 answers")
		p.click("fit")
		p.tap(`(node => [node.x, handleY(node)])(player.layout.rows[1][2])`)
		p.want(drawnCalls, "8")
		p.want(overlaps, "false")
		p.click("unfold")
		p.click("skips")
		p.want(`player.layout.rows.flat().length`, "16")
		p.tap(`(node => [node.x, node.y])(player.layout.rows[3][3])`)
		p.shows(caption, "answer|[2 3 1]")
	})

	t.Run("boards and outcomes", func(t *testing.T) {
		p := open(t, browser, model(t, "n-queens", `{"n":4}`))
		p.slide(1)
		p.shows("#state .board .changed", "Q")
		p.press("a")
		p.shows("#state .answer tr", "·Q··|···Q|Q···|··Q·")
		p.press(kb.End)
		for outcome, n := range map[string]string{"answer": "2", "dead": "4", "call": "11", "skip": "44"} {
			p.want(`player.search.nodes.filter(node => player.search.outcome(node, player.step) === "`+outcome+`").length`, n)
		}
	})

	t.Run("a learner's names", func(t *testing.T) {
		p := open(t, browser, learner(t, "permutations", `{"nums":[1,2]}`, []byte(swapping)))
		p.want(`player.layout.rows.flat().map(node => node.label).join("|")`, "k=0 [1 2]|k=1 [1 2]|k=1 [2 1]|k=2 [1 2]|k=2 [2 1]")
		p.press("aa")
		p.shows(caption+", #source [aria-current]", "answer|[2 1]|all = append(all, append([]int{}, nums...))")
	})

	t.Run("narrow and dark", func(t *testing.T) {
		p := open(t, browser, model(t, "sudoku-solver", sudoku))
		p.do(chromedp.EmulateViewport(380, 700))
		p.scheme("dark")
		p.press("a")
		p.settle()
		p.want(inView, "true")
		p.want(`document.documentElement.scrollWidth <= 380`, "true")
		p.shows("#state .answer tr:first-child", "483921657")
		p.want(`player.painter.theme("ground")`, "#11151b")
	})

	t.Run("large", func(t *testing.T) {
		p := open(t, browser, large())
		p.want(drawnCalls, "5000")
		p.want(overlaps, "false")
		for _, step := range []int{99_999, 3, 54_321} {
			p.slide(step)
			p.settle()
			p.shows("#state dd:first-of-type", fmt.Sprint(step))
			p.want(inView, "true")
		}
		p.click("fit")
		p.want(`(player.layout.right - player.layout.left) * player.camera.scale < byId("tree").clientWidth`, "true")
		p.want(`player.layout.height * player.camera.scaleY > 100`, "true")
		p.want(`player.layout.fromAfar(player.camera.scale).slice(0, -1).every(row => row.length > 0 && row.length < 2 * byId("tree").clientWidth)`, "true")

		eval[int](p, `player.camera.jump(player.current.x, player.current.y); player.camera.zoom(1 / player.camera.scale);
			window.painted = 0; player.painter.node = () => painted++; 0`)
		p.want(`(player.painter.paint(player.layout, player.camera, player.step, player.current), painted > 0 && painted < 5000)`, "true")
	})

	t.Run("text stays text", func(t *testing.T) {
		const text = `</script></title><!-- <b class=made>'&amp; 漢字`
		object := value.Object([]string{text, "__proto__", "big"}, []value.Value{
			value.List(value.String(text), value.Int(1)), value.List(), "9007199254740993",
		})
		p := open(t, browser, &trace.Trace{
			Rules: judge.Rules{Kata: text, Func: text}, Input: object, Calls: 9, Answers: 4,
			Files:  []source.File{{Name: "first.go"}, {Name: text, Data: []byte("package p\r\n" + text + "\r\n")}},
			Limits: trace.Limits{Depth: 1, Nodes: 7}, Truncated: true,
			Crash: &judge.Failure{Summary: text},
			Events: []trace.Event{
				{Kind: trace.Call, Func: text, Args: object},
				{Kind: trace.Cut, Limit: probe.LimitDepth},
				{Kind: trace.Skip, Why: text, File: 1, Line: 2},
			},
		})
		p.press(kb.End)
		p.shows("#detail", text+". The state shown is that of the step before, and may have changed since.") // of the crash
		p.press(kb.ArrowLeft)
		for _, selector := range []string{"h1", "#detail", "#file", "#source [aria-current]", "dt:first-child"} {
			p.shows(selector, text)
		}
		p.shows("#state dd", `"`+text+`"1|[]|9007199254740993`)
		p.shows("#crash", "The call did not return: "+text)
		p.want(`byId("truncated").textContent.includes("cut at depth 1.")`, "true")
		p.shows("#found", "0 of 0 answers shown; the search found at least 4")
		p.press(kb.End)
		p.want(`player.search.outcome(player.search.nodes[0], player.step)`, "call") // the crash came beyond the cut
		p.want(`document.querySelectorAll(".made").length`, "0")
		p.want(`document.querySelector("meta[http-equiv]").content.split(";")[0]`, "default-src 'none'")
	})

	call, leave := trace.Event{Kind: trace.Call}, trace.Event{Kind: trace.Return}
	t.Run("a leaf whose answer no probe saw", func(t *testing.T) {
		p := open(t, browser, &trace.Trace{Input: "{}", Result: "[[1]]", Events: []trace.Event{call, leave}})
		p.press(kb.End)
		p.want(outcomes, "call")
		p.shows("#kind", "return")
	})

	t.Run("a crash after an answer", func(t *testing.T) {
		p := open(t, browser, &trace.Trace{Input: "{}", Crash: &judge.Failure{}, Events: []trace.Event{call, call, leave, call, {Kind: trace.Answer}}})
		p.press(kb.End)
		p.want(outcomes, "call,dead,crash")
	})

	t.Run("no calls", func(t *testing.T) {
		p := open(t, browser, &trace.Trace{Input: "{}", Result: "[]"})
		p.shows("#detail, #result", "No call of a recursive function was made on this input.|The result is []")
	})

	t.Run("an answer outside every call", func(t *testing.T) {
		p := open(t, browser, &trace.Trace{Input: "{}", Events: []trace.Event{{Kind: trace.Answer, Value: "1"}}})
		p.press("fus0+" + kb.ArrowUp + kb.ArrowDown)
		p.shows(caption, "answer|1")
		p.want(`Number.isFinite(player.camera.x + player.camera.y)`, "true")
	})
}

// TestScreenshots takes the pictures by which to judge a change of style, and
// -artifacts keeps them.
func TestScreenshots(t *testing.T) {
	browser := launch(t)
	for _, shot := range []struct {
		id    string
		input value.Value
		keys  string
	}{
		{"permutations", `{"nums":[1,2,3]}`, "aaaa" + strings.Repeat(kb.ArrowRight, 2)},
		{"n-queens", `{"n":4}`, "aa"},
		{"sudoku-solver", sudoku, strings.Repeat(kb.ArrowRight, 118)},
	} {
		t.Run(shot.id, func(t *testing.T) {
			p := open(t, browser, model(t, shot.id, shot.input))
			p.press(shot.keys)
			p.save(shot.id + "-light")
			p.scheme("dark")
			p.save(shot.id + "-dark")
			p.do(chromedp.EmulateViewport(390, 760))
			p.save(shot.id + "-narrow")
		})
	}
}

func (p tab) save(name string) {
	p.settle()
	png, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
	if err == nil {
		err = os.WriteFile(filepath.Join(p.t.ArtifactDir(), name+".png"), png, 0o666)
	}
	if err != nil {
		p.t.Fatal(err)
	}
}

// BenchmarkSeek times a jump to a far step of a large trace, with the panels laid out and the tree painted.
func BenchmarkSeek(b *testing.B) {
	p := open(b, launch(b), large())
	for b.Loop() {
		eval[int](p, `player.seek((player.step + 37813) % player.last); player.camera.glide();
			player.painter.paint(player.layout, player.camera, player.step, player.current); document.body.offsetHeight`)
	}
}
