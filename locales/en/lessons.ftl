### The lessons' titles, and what is said of each of their positions. Each has room for 110 letters, or 50 Chinese characters.

lesson-flat = A flat stack
lesson-flat-1 = A level stack has room for any piece. Move the square over the gap that fits it, then press Hard drop.
lesson-flat-2 = A full row is cleared away, but a covered gap stops a row from filling. Rotate the piece to match the dip.
lesson-flat-3 = The two zigzag pieces cannot lie on level ground. Each needs a step that faces its own way.
lesson-flat-4 = Fill the low places first. Look for the dip that has each piece’s shape.

lesson-preview = Look at the next piece
lesson-preview-1 = The square fits both gaps. Look under Next: the long piece fits only one, so leave that one free.
lesson-preview-2 = This piece could lie in either gap. Which one will the next piece need?
lesson-preview-3 = Plan two pieces together. Place this one so that the gap it leaves is the shape of the next.
lesson-preview-4 = Three pieces fill this gap, and the last is the square. Leave it a place that is two wide.

lesson-well = Quads: four rows at once
lesson-well-1 = One column left open is called a well. Stand the long piece upright and drop it in.
lesson-well-2 = Four rows at once score the most. Fill all but the well, and then use the long piece.
lesson-well-3 = This piece could clear a row now, but that would spoil the well. Fill the other gap with it.
lesson-well-4 = Build right up to the edge of the well, but let nothing hang over it.

lesson-dig = Digging
lesson-dig-1 = A gap is buried in the bottom row. Clear the row above to open it, and then fill it.
lesson-dig-2 = What is left of a piece stays behind. Turn this one so that nothing is left over the buried gap.
lesson-dig-3 = Dig one row at a time, from the top. Before each drop, see where the next gap down is.
lesson-dig-4 = Keep the columns over both buried gaps clear, and the last piece will reach the floor.

lesson-hold = Hold
lesson-hold-1 = This piece fits nowhere yet. Press Hold to put it aside, and play the next. It comes back at the end.
lesson-hold-2 = A piece is already put aside. Hold swaps it with the one in play.
lesson-hold-3 = The long piece has come too early. Keep it in Hold until all four rows are ready.
lesson-hold-4 = A piece can wait in Hold as long as you like. Keep this zigzag back until you have made a step for it.

lesson-finesse = Fewer presses
lesson-finesse-1 = Keep Left pressed, and the piece slides all the way to the wall. That counts as one press.
lesson-finesse-2 = For a place near the wall, slide all the way to the wall, and then tap back once.
lesson-finesse-3 = One press of Rotate CCW does the work of three presses of Rotate.
lesson-finesse-4 = Rotate first, and then slide. The other way round, the piece ends up short of the wall.
lesson-finesse-5 = Two pieces and only three presses. Use the walls for both.

lesson-tuck = Sliding under
lesson-tuck-1 = Hold Soft drop: the square lands but does not lock. Slide it left under the roof, then Hard drop.
lesson-tuck-2 = Move the long piece to the right wall, and hold Soft drop. Then slide it left along the floor.
lesson-tuck-3 = A gap that is open at the side can be mended. Press Rotate CCW, hold Soft drop, and step left.
lesson-tuck-4 = The gap need not be on the floor. Rotate once, hold Soft drop, and step right to slide the bump in.

lesson-spin-double = T-spin: two rows
lesson-spin-double-1 = Rotate once, hold Soft drop until the T is in the gap, Rotate again, then Hard drop. That is a T-spin.
lesson-spin-double-2 = Now the roof is on the right. Rotate CCW, step right, hold Soft drop, Rotate CCW again, then Hard drop.
lesson-spin-double-3 = A T-spin needs a roof. Use the square to cover one corner of the T-shaped gap, then spin in.
lesson-spin-double-4 = A zigzag can fill the side of the gap and make its roof at the same time.
lesson-spin-double-5 = Keep the T in Hold. Make the roof, fill the rest of both rows, and then spin.

lesson-spin-triple = T-spin: three rows
lesson-spin-triple-1 = Hold Soft drop until the T lands, step left under the roof, and Rotate. It jumps in. Then Hard drop.
lesson-spin-triple-2 = From the other side: step right, hold Soft drop, step right again, Rotate CCW, then Hard drop.
lesson-spin-triple-3 = Build the roof yourself. It must hang over the gap, with one empty row under it for the T.
lesson-spin-triple-4 = Keep the T in Hold while you fill the three rows and build the roof.

lesson-combo = Combos
lesson-combo-1 = Clearing rows with one piece after another is a combo, and earns extra points. Use both squares.
lesson-combo-2 = Clear just one row with each piece, so that there is a row left for the next.
lesson-combo-3 = In a gap four wide, each clear leaves three cells behind. Leave them where the next piece can use them.
lesson-combo-4 = When a piece can clear nothing, Hold keeps the combo alive.

lesson-spin-opener = Open with a T-spin
lesson-spin-opener-1 = A game can open with this shape. Rotate CCW, go two steps left, hold Soft drop, and Rotate CCW again.
lesson-spin-opener-2 = The roof is missing. Lay the Z on the dots, so that it hangs over the gap. Then spin the T in.
lesson-spin-opener-3 = Each piece goes on the dots of its colour: the L at the left wall, the S beside the square, then the roof.
lesson-spin-opener-4 = Now from an empty field. Drop the long piece where it starts, and keep the T in Hold.

lesson-perfect-opener = Open with a perfect clear
lesson-perfect-opener-1 = Emptying the whole field is a perfect clear, and earns a big bonus. Two pieces finish this one.
lesson-perfect-opener-2 = The first seven pieces of a game can build this shape. Fill the gap with the next three.
lesson-perfect-opener-3 = The same shape, with other pieces. If they come in the wrong order, use Hold.
lesson-perfect-opener-4 = Build the left side on the dots: J, square and L make a block. Stand the long piece beside it.
lesson-perfect-opener-5 = Now from an empty field. The block goes on the left; Z, T and S go on the right.

lesson-cancel = Blocking an attack
lesson-cancel-1 = In Versus, a rival sends rows, shown by the red bar, to rise under you. Clear two rows to cancel one.
lesson-cancel-2 = Four rows at once cancel four. Waiting rows rise as soon as a piece clears nothing, so use Hold.
lesson-cancel-3 = Two plain rows cancel only one. Two rows with a T-spin cancel four.
lesson-cancel-4 = One row cancels nothing, but nothing rises either. Use that to uncover the well.
