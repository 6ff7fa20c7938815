format: 1
id: word-ladder-ii
title: All shortest word ladders
track: memo
difficulty: hard
leetcode: 126
order: 530
statement: |
  A ladder is a list of words that starts with `beginWord`, ends with `endWord`,
  and changes exactly one letter from each word to the next. Every word after the
  first must be in `wordList`.

  Return all the ladders that have the fewest words, or none if there is no
  ladder. All words have the same length, `beginWord` differs from `endWord`, and
  the shortest ladders have at most 100,000 words between them.
signature: func findLadders(beginWord string, endWord string, wordList []string) [][]string
goal: all
compare: any-order

hints:
  - >-
    Backtracking alone cannot tell that a ladder is a shortest one. Which search
    finds how many steps each word is from `beginWord`?
  - >-
    Go breadth first, and remember for each word all its neighbours that are one
    step nearer the beginning, not only the first that reached it.
  - >-
    Then backtrack from `endWord` along those links. Each of them leads to the
    beginning, so no branch is dead, as very many may be from the other side.
    Reverse a copy of each path.

complexity:
  time: O(m * n^2 + w)
  space: O(n^2)
  why: >-
    The first pass compares each pair of the n words, of m letters, and keeps links.
    No branch is dead after that, so the search costs as much as the w words that it
    returns.
  calls: 100000

followups:
  - ask: How would you find neighbours in a long list?
    answer: >-
      Put the words in a set and try the 25 other letters in each place, or group
      them by patterns such as `c*t`.
  - ask: What if only the number of shortest ladders is wanted?
    answer: >-
      Do not backtrack. In the breadth-first pass, a word's count is the sum of its
      parents' counts.

path:
  about: the ladder from endWord back to the present word
  state: |
    steps := map[string]int{beginWord: 0}
    parents := map[string][]string{} // a word's neighbours one step nearer the beginning
    for queue := []string{beginWord}; len(queue) > 0; queue = queue[1:] {
        from := queue[0]
        for _, to := range wordList {
            if !oneApart(from, to) {
                continue
            }
            if _, seen := steps[to]; !seen {
                steps[to] = steps[from] + 1
                queue = append(queue, to)
            }
            if steps[to] == steps[from]+1 {
                parents[to] = append(parents[to], from)
            }
        }
    }
    path := []string{endWord}
  params: word string
  start: endWord

choices:
  about: the neighbours of this word that are one step nearer the beginning
  each: _, parent := range parents[word]
  choose: path = append(path, parent)
  next: parent
  undo: path = path[:len(path)-1]

end:
  about: the ladder has reached beginWord, and is recorded the right way round
  when: word == beginWord
  answer: reversed(path)

scene:
  as: list
  of: wordList
  at: word

helpers: |
  // oneApart reports whether two words of one length differ in exactly one place.
  func oneApart(a, b string) bool {
      differences := 0
      for i := range len(a) {
          if a[i] != b[i] {
              differences++
          }
      }
      return differences == 1
  }

  func reversed(words []string) []string {
      words = slices.Clone(words)
      slices.Reverse(words)
      return words
  }

  func allOfLength(n int, words []string) bool {
      return !slices.ContainsFunc(words, func(word string) bool { return len(word) != n })
  }

  // wordsInLadders is how many words the shortest ladders have between them.
  func wordsInLadders(begin, end string, words []string) float64 {
      ways := map[string]float64{begin: 1}
      for length := 1.0; len(ways) > 0; length++ {
          if ways[end] > 0 {
              return length * ways[end]
          }
          words = slices.DeleteFunc(slices.Clone(words), func(word string) bool { return ways[word] > 0 })
          next := map[string]float64{}
          for from, n := range ways {
              for _, to := range words {
                  if oneApart(from, to) {
                      next[to] += n
                  }
              }
          }
          ways = next
      }
      return 0
  }

inputs:
  beginWord: {len: [1, 5], alphabet: a-z}
  endWord: {len: [1, 5], alphabet: a-z}
  wordList: {len: [1, 500], distinct: true, item: {len: [1, 5], alphabet: a-z}}
where: |
  beginWord != endWord && len(beginWord) == len(endWord) && allOfLength(len(endWord), wordList) &&
      wordsInLadders(beginWord, endWord, wordList) <= 100000
draw:
  - {beginWord: {len: 1, alphabet: abyz}, wordList: {len: [1, 3], item: {len: 1, alphabet: abyz}}}
  - {beginWord: {len: 2, alphabet: abcz}, wordList: {len: [2, 10], item: {len: 2, alphabet: abcz}}}
  - {beginWord: {len: 3, alphabet: abz}, wordList: {len: [5, 18], item: {len: 3, alphabet: abz}}}
  - {beginWord: {len: 5, alphabet: ab}, wordList: {len: [10, 24], item: {len: 5, alphabet: ab}}}
  - {beginWord: {len: 4, alphabet: xyz}, wordList: {len: [15, 40], item: {len: 4, alphabet: xyz}}}

# The end is a word of the list, which a few inputs then lose.
build: |
  i := rng.IntN(len(wordList))
  endWord = wordList[i]
  if len(wordList) > 1 && rng.IntN(10) == 0 {
      wordList = slices.Delete(wordList, i, i+1)
  }

examples:
  - args: {beginWord: cat, endWord: dot, wordList: [cot, dot, bat, dat, bot]}
    want: [[cat, cot, dot], [cat, dat, dot]]
  - args: {beginWord: cat, endWord: dot, wordList: [cot, dat]}
    want: []

cases:
  - {beginWord: a, endWord: c, wordList: [a, b, c]}
  # Two ladders meet in the middle, and part again.
  - {beginWord: aaaa, endWord: bbbb, wordList: [baaa, abaa, bbaa, bbba, bbab, bbbb]}
  # 2^34 ways lead away from the beginning, and none to the end.
  - beginWord: aaaaa
    endWord: zzzzz
    wordList: [alaaa, aaaat, alaat, alart, alhat, alhrt, aqhrt, alhrm, aqhrm, pqhrm, aqtrm, pqtrm, pqtmm, pqtrx,
      pqtmx, pvtmx, pqnmx, pvnmx, pvnmw, uvnmx, uvnmw, ujnmw, uvdmw, ujdmw, ujddw, ujdmb, ujddb,
      kjddb, ujldb, kjldb, kmldb, kjlob, kmlob, kmlot, zmlob, zmlot, znlot, zmiot, zniot, sniot,
      znikt, snikt, snxkt, snikp, snxkp, snxyp, anxkp, anxyp, anxyj, aqxyp, aqxyj, sqxyj, aqeyj,
      sqeyj, sqeyr, sqewj, sqewr, sxewr, oqewr, oxewr, oxewb, oxeyr, oxeyb, oxiyb, oteyb, otiyb,
      btiyb, otiwb, btiwb, bniwb, btdwb, bndwb, bndsb, fndwb, fndsb, fwdsb, fnssb, fwssb, hwssb,
      fwsnb, hwsnb, hwsnd, hwonb, hwond, vwond, hwodd, vwodd, vwzdd, vwodc, vwzdc, dwzdc, vrzdc,
      drzdc, drzlc, drtdc, drtlc, dstlc, drtlq, dstlq, pstlq, dszlq, pszlq, zzzzz]
  - beginWord: bbb
    endWord: zzz
    wordList: [bdk, bdp, bdv, bdz, bfb, bfd, bff, bfg, bfk, bfp, bfv, bfz, bgb, bgd, bgf, bgg, bgk, bgp,
      bgv, bgz, bkb, bkd, bkf, bkg, bkk, bkp, bkv, bkz, bpb, bpd, bpf, bpg, bpk, bpp, bpv, bpz,
      bvb, bvd, bvf, bvg, bvk, bvp, bvv, bvz, bzb, bzd, bzf, bzg, bzk, bzp, bzv, bzz, dbb, dbd,
      dbf, dbg, dbk, dbp, dbv, dbz, ddb, ddd, ddf, ddg, ddk, ddp, ddv, ddz, dfb, dfd, dff, dfg,
      dfk, dfp, dfv, dfz, dgb, dgd, dgf, dgg, dgk, dgp, dgv, dgz, dkb, dkd, dkf, dkg, dkk, dkp,
      dkv, dkz, dpb, dpd, dpf, dpg, dpk, dpp, dpv, dpz, dvb, dvd, dvf, dvg, dvk, dvp, dvv, dvz,
      dzb, dzd, dzf, dzg, dzk, dzp, dzv, dzz, fbb, fbd, fbf, fbg, fbk, fbp, fbv, fbz, fdb, fdd,
      fdf, fdg, fdk, fdp, fdv, fdz, ffb, ffd, fff, ffg, ffk, ffp, ffv, ffz, fgb, fgd, fgf, fgg,
      fgk, fgp, fgv, fgz, fkb, fkd, fkf, fkg, fkk, fkp, fkv, fkz, fpb, fpd, fpf, fpg, fpk, fpp,
      fpv, fpz, fvb, fvd, fvf, fvg, fvk, fvp, fvv, fvz, fzb, fzd, fzf, fzg, fzk, fzp, fzv, fzz,
      gbb, gbd, gbf, gbg, gbk, gbp, gbv, gbz, gdb, gdd, gdf, gdg, gdk, gdp, gdv, gdz, gfb, gfd,
      gff, gfg, gfk, gfp, gfv, gfz, ggb, ggd, ggf, ggg, ggk, ggp, ggv, ggz, gkb, gkd, gkf, gkg,
      gkk, gkp, gkv, gkz, gpb, gpd, gpf, gpg, gpk, gpp, gpv, gpz, gvb, gvd, gvf, gvg, gvk, gvp,
      gvv, gvz, gzb, gzd, gzf, gzg, gzk, gzp, gzv, gzz, kbb, kbd, kbf, kbg, kbk, kbp, kbv, kbz,
      kdb, kdd, kdf, kdg, kdk, kdp, kdv, kdz, kfb, kfd, kff, kfg, kfk, kfp, kfv, kfz, kgb, kgd,
      kgf, kgg, kgk, kgp, kgv, kgz, kkb, kkd, kkf, kkg, kkk, kkp, kkv, kkz, kpb, kpd, kpf, kpg,
      kpk, kpp, kpv, kpz, kvb, kvd, kvf, kvg, kvk, kvp, kvv, kvz, kzb, kzd, kzf, kzg, kzk, kzp,
      kzv, kzz, pbb, pbd, pbf, pbg, pbk, pbp, pbv, pbz, pdb, pdd, pdf, pdg, pdk, pdp, pdv, pdz,
      pfb, pfd, pff, pfg, pfk, pfp, pfv, pfz, pgb, pgd, pgf, pgg, pgk, pgp, pgv, pgz, pkb, pkd,
      pkf, pkg, pkk, pkp, pkv, pkz, ppb, ppd, ppf, ppg, ppk, ppp, ppv, ppz, pvb, pvd, pvf, pvg,
      pvk, pvp, pvv, pvz, pzb, pzd, pzf, pzg, pzk, pzp, pzv, pzz, vbb, vbd, vbf, vbg, vbk, vbp,
      vbv, vbz, vdb, vdd, vdf, vdg, vdk, vdp, vdv, vdz, vfb, vfd, vff, vfg, vfk, vfp, vfv, vfz,
      vgb, vgd, vgf, vgg, vgk, vgp, vgv, vgz, vkb, vkd, vkf, vkg, vkk, vkp, vkv, vkz, vpb, vpd,
      vpf, vpg, vpk, vpp, vpv, vpz, vvb, vvd, vvf, vvg, vvk, vvp, vvv, vvz, vzb, vzd, vzf, vzg,
      vzk, vzp, vzv, vzz, zbb, zbd, zbf, zbg, zbk, zbp, zbv, zbz, zdb, zdd, zdf, zdg, zdk, zdp,
      zdv, zdz, zfb, zfd, zff, zfg, zfk, zfp, zfv, zfz, zgb, zgd, zgf, zgg, zgk, zgp, zgv, zgz,
      zkb, zkd, zkf, zkg, zkk, zkp, zkv, zkz, zpb, zpd, zpf, zpg, zpk, zpp, zpv, zpz, zvb, zvd,
      zvf, zvg, zvk, zvp, zvv, zvz, zzb, zzd, zzf, zzg, zzk, zzp, zzv, zzz]
  # Words that are one number, if it has four bits for a letter or sixteen in all.
  - {beginWord: aq, endWord: ba, wordList: [aa, ba]}
  - {beginWord: aaaa, endWord: dsyq, wordList: [daaa, dsaa, dsya, dsyq]}
  # The last word is reached from more words than there are letters.
  - beginWord: aaa
    endWord: bbb
    wordList: [bbb, caa, cab, cbb, aca, acb, bcb, daa, dab, dbb, ada, adb, bdb, eaa, eab, ebb, aea, aeb, beb, faa,
      fab, fbb, afa, afb, bfb, gaa, gab, gbb, aga, agb, bgb, haa, hab, hbb, aha, ahb, bhb, iaa, iab, ibb, aia, aib,
      bib, jaa, jab, jbb, aja, ajb, bjb, kaa, kab, kbb, aka, akb, bkb, laa, lab, lbb, ala, alb, blb, maa, mab, mbb,
      ama, amb, bmb, naa, nab, nbb, ana, anb, bnb, oaa, oab, obb, aoa, aob, bob, paa, pab, pbb, apa, apb, bpb]
  # The longest ladder: beginWord and all 500 words of the list.
  - beginWord: aaaaa
    endWord: umlnx
    wordList: [saaaa, saaxa, saaxy, iaaxy, iaixy, qaixy, qaioy, qaiox, qahox, qahkx, qahkj, qyhkj, qybkj, mybkj,
      myboj, dyboj, dyzoj, dyzgj, dyzgd, dyzyd, dyzyz, ayzyz, ayzyp, ayiyp, ajiyp, ajiyt, aeiyt, aeiya, oeiya, oeqya,
      eeqya, ecqya, dcqya, dcqyk, dcvyk, bcvyk, bczyk, bczyo, bdzyo, bdzeo, bdzet, edzet, edzst, efzst, efzsy, efhsy,
      efhny, efvny, eevny, eeuny, eguny, egunn, edunn, edunx, edknx, enknx, cnknx, cnkex, cnxex, cnxei, nnxei, nyxei,
      nyxeg, nyxtg, nmxtg, qmxtg, qmxtw, qtxtw, qtxts, qtxrs, qtors, qtoes, qtpes, qtpem, ztpem, ztnem, zmnem, zmneb,
      zmpeb, zmpqb, zmaqb, zmaqc, emaqc, emalc, ehalc, ehalw, ehdlw, ehddw, ehddl, xhddl, xhwdl, xhwwl, xhwwq, xhwmq,
      xhwmv, xxwmv, lxwmv, lxwhv, lxwhk, lxphk, oxphk, ouphk, oupsk, oubsk, oxbsk, oxbok, oxbov, dxbov, dxblv, gxblv,
      gxplv, gxplq, gxpeq, gxpea, gxzea, gxzaa, gxzaj, wxzaj, wvzaj, wvzqj, wezqj, bezqj, bezqz, bbzqz, bbzuz, bbvuz,
      bfvuz, bfvcz, bfqcz, buqcz, buqzz, bwqzz, bwqjz, bkqjz, bkqjl, bkwjl, bkwjc, bkwuc, akwuc, akzuc, akzuv, akpuv,
      rkpuv, rkprv, rkxrv, rbxrv, rbxfv, hbxfv, hbxmv, hxxmv, hxxmb, hxvmb, havmb, havqb, hadqb, hadnb, hvdnb, hvddb,
      huddb, auddb, audub, auvub, auvug, auveg, arveg, arvjg, arvjc, ervjc, erejc, ereji, xreji, xrevi, xreva, yreva,
      yleva, ylewa, yhewa, ehewa, ehewn, khewn, klewn, clewn, clein, blein, bleix, blexx, bkexx, bkhxx, bjhxx, pjhxx,
      pjhxf, zjhxf, zjuxf, zouxf, iouxf, ixuxf, vxuxf, vxjxf, vxjsf, wxjsf, wxjsl, wkjsl, wkjsi, wkjri, wnjri, wnjii,
      wnjiq, wrjiq, wrjoq, wrmoq, ormoq, odmoq, odqoq, odqaq, otqaq, otqeq, ztqeq, ztieq, ntieq, ntheq, nthev, ntrev,
      nbrev, nbred, nbged, cbged, cbded, dbded, dbdcd, ubdcd, ufdcd, ufdct, vfdct, vfdit, vfdiq, vfpiq, vfpil, vffil,
      vfful, vdful, vdfug, vdfog, vdrog, vdrhg, verhg, vertg, vertk, dertk, derak, deran, deyan, dryan, dryak, dryik,
      dreik, ireik, ireiv, ioeiv, roeiv, rodiv, godiv, goqiv, loqiv, ljqiv, ljpiv, lppiv, lppiw, vppiw, vppew, vpyew,
      vhyew, qhyew, qbyew, qbyxw, ebyxw, ebyxb, eeyxb, eeywb, eejwb, wejwb, wejwr, wejfr, weqfr, eeqfr, eezfr, ebzfr,
      ebufr, nbufr, nbbfr, nbbzr, nbbzm, nbgzm, nbgzb, zbgzb, zbgnb, obgnb, obgnm, obbnm, oobnm, oobqm, oopqm, copqm,
      cosqm, cosqe, cobqe, cmbqe, dmbqe, dwbqe, dwcqe, drcqe, drcye, srcye, srtye, srtfe, sctfe, scjfe, scjfn, mcjfn,
      mcyfn, mcywn, muywn, muywo, mutwo, mutmo, mutmz, musmz, mfsmz, ifsmz, ifsms, ffsms, flsms, tlsms, txsms, yxsms,
      yxsvs, ydsvs, ydjvs, ydjvy, ysjvy, ysjvb, ysqvb, yhqvb, yhyvb, yuyvb, yuuvb, ouuvb, oumvb, ogmvb, ogmve, ogmre,
      ognre, sgnre, sgnra, sgwra, sgwrz, ngwrz, ngqrz, fgqrz, fgqdz, kgqdz, kgydz, ugydz, urydz, urtdz, ortdz, ortde,
      ortce, oztce, jztce, jztze, jzwze, jdwze, jdwxe, ldwxe, ldjxe, lxjxe, lxoxe, lxoye, lxuye, pxuye, pxuje, pluje,
      nluje, nfuje, nfnje, bfnje, bfnjf, bfnmf, cfnmf, cmnmf, cmndf, pmndf, pfndf, pfbdf, pgbdf, pgbdb, pgfdb, vgfdb,
      vpfdb, vpfjb, wpfjb, wpfjo, wgfjo, ugfjo, ugfjw, ngfjw, ngffw, nzffw, nzfvw, nnfvw, nnfxw, nifxw, nifxt, ninxt,
      nqnxt, mqnxt, mqcxt, mqcxj, mpcxj, fpcxj, fdcxj, bdcxj, bdpxj, bdpxt, bdpdt, bqpdt, bqpit, bqbit, bpbit, bpbct,
      jpbct, jibct, jirct, jircc, jijcc, pijcc, pihcc, pdhcc, pdhcg, pdvcg, pdvcp, pdlcp, pdlcl, pvlcl, pvicl, yvicl,
      yvivl, ycivl, ycpvl, yapvl, yagvl, yygvl, kygvl, kymvl, mymvl, mymvx, myivx, lyivx, lyivj, lyzvj, lyzvl, lvzvl,
      lvfvl, lvfbl, lofbl, fofbl, fosbl, zosbl, zoqbl, zoqbb, znqbb, zngbb, zugbb, mugbb, mugvb, mugvk, muzvk, muzvc,
      luzvc, luivc, leivc, ceivc, cehvc, cehcc, kehcc, kemcc, kemwc, jemwc, jemwu, lemwu, lcmwu, lcmwh, bcmwh, bcnwh,
      bcnwx, bvnwx, bvnnx, bvlnx, uvlnx, umlnx]
