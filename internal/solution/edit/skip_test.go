package edit_test

import "testing"

func TestAStepMayBePassedOver(t *testing.T) {
	for name, tt := range map[string]struct {
		code   string
		wanted []string
	}{
		"a number": {`func f(nums []int, i, room int) int {
	if i == len(nums) || nums[i] > room {
		return 0
	}
	return nums[i] + f(nums, i+1, room-nums[i])
}`, []string{"return f(nums, i+1, room)\n", "return max(nums[i] + f(nums, i+1, room-nums[i]), f(nums, i+1, room))"}},
		"a list of answers": {`func f(nums, path []int) [][]int {
	if len(nums) == 0 {
		return [][]int{path}
	}
	return f(nums[1:], append(path, nums[0]))
}`, []string{"return append(f(nums[1:], append(path, nums[0])), f(nums[1:], path)...)"}},
		"no result": {`func f(i int, path []int) {
	if i == 9 {
		return
	}
	for v := range 9 {
		f(i+1, append(path, v))
	}
}`, []string{"\t}\n\tf(i+1, path)\n}", "if i == 0 {\n\t\tf(i+1, path)\n\t\treturn\n\t}\n\tfor"}},
	} {
		t.Run(name, func(t *testing.T) { wantEdits(t, "package solution\n"+tt.code, tt.wanted...) })
	}
}
