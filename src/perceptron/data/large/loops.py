"""The loops over a large table's bytes and digits. Numba compiles them."""

from typing import Any

import numpy as np

from perceptron.data.values import TRUTH

ODD = 127
"""The exponent of a cell that is neither a plain numeral nor a truth value."""
MOST_EXPONENT = 60
_MOST_DIGITS, _FEW_SPELLINGS = 19, 64
_TEN, _NOUGHT = np.uint64(10), np.uint64(0)
_LINE, _RETURN, _SPACE, _TAB, _QUOTE, _PLUS, _MINUS, _ZERO, _NINE = b'\n\r \t"+-09'
_A, _E, _Z = b"aez"
_COMMENT = tuple(b"#%")
# A word is compared as the whole number that its bytes spell.
_NO, _YES = (tuple(int.from_bytes(w.encode()) for w in TRUTH if TRUTH[w] == v) for v in (0, 1))


def _numeral(data: Any, at: int, mark: int) -> tuple[int, Any, int, int]:
    """Read `-1.25e3` at `at`. Return where it ends, and its digits, exponent and sign."""
    sign = -1 if data[at] == _MINUS else 1
    if sign < 0 or data[at] == _PLUS:
        at += 1
    digits, length, seen, point = _NOUGHT, 0, 0, -1
    while True:
        byte = data[at]
        if _ZERO <= byte <= _NINE:
            digits = digits * _TEN + np.uint64(byte - _ZERO)
            length += 1 if length or byte != _ZERO else 0
            seen += 1
        elif byte == mark and point < 0:
            point = seen
        else:
            break
        at += 1
    exponent = point - seen if point >= 0 else 0
    # A mark with no digit after it is left to the general reader.
    plain = seen > 0 and length <= _MOST_DIGITS and seen <= MOST_EXPONENT and point != seen
    if plain and data[at] | 32 == _E:
        direction = -1 if data[at + 1] == _MINUS else 1
        at += 2 if direction < 0 or data[at + 1] == _PLUS else 1
        power, plain = 0, _ZERO <= data[at] <= _NINE
        while _ZERO <= data[at] <= _NINE and power <= MOST_EXPONENT:
            power, at = power * 10 + data[at] - _ZERO, at + 1
        exponent += direction * power
    plain = plain and abs(exponent) <= MOST_EXPONENT
    while plain and exponent < 0 and digits % _TEN == _NOUGHT:
        digits, exponent = digits // _TEN, exponent + 1
    return at, digits, exponent if plain else ODD, sign


def _truth(data: Any, at: int) -> tuple[int, Any, int, int]:
    """Read a word like `True` or `no` at `at`, as `_numeral` would read 1 or 0."""
    word = 0
    while _A <= data[at] | 32 <= _Z and word < 2**40:
        word, at = word << 8 | data[at] | 32, at + 1
    return at, np.uint64(word in _YES), 0 if word in _YES or word in _NO else ODD, 1


def _ends_cell(byte: int, separator: int) -> bool:
    return byte in (_LINE, _RETURN, _QUOTE, separator) or (byte == _TAB and separator == _SPACE)


def _past_blanks(data: Any, at: int, separator: int) -> int:
    while (
        data[at] == _SPACE
        or (data[at] == _TAB and separator != _TAB)
        or (data[at] == _RETURN and data[at + 1] == _LINE)
    ):
        at += 1
    return at


def scan(data: Any, separator: int, mark: int, cells: Any, lines: Any, tally: Any) -> int:
    """Fill in each cell of `data`, and count the rows; or return 0 if a line is not plain.

    `tally` gets each column's count of odd cells, least exponent and largest size.
    """
    starts, digits, exponents, signs = cells
    odd, least, sizes, powers = tally
    width, at, row, line = digits.shape[1], 0, 0, 0
    while at < len(data):
        begin, at, line = at, _past_blanks(data, at, separator), line + 1
        if data[at] == _LINE:
            at += 1
            continue
        if row == len(lines):
            return 0
        at, numerals, lines[row] = begin, 0, line
        for j in range(width):
            at = _past_blanks(data, at, separator)
            quoted = data[at] == _QUOTE
            starts[row, j] = start = at + quoted
            at, value, exponent, sign = _numeral(data, start, mark)
            if at == start:
                at, value, exponent, sign = _truth(data, start)
            while not _ends_cell(data[at], separator):
                exponent = exponent if data[at] == _SPACE else ODD
                at += 1
            if quoted != (data[at] == _QUOTE):
                return 0
            at = _past_blanks(data, at + quoted, separator)
            if j == width - 1 or separator != _SPACE:
                if data[at] != (_LINE if j == width - 1 else separator):
                    return 0
                at += 1
            elif data[at] == _LINE or data[at] == _RETURN or data[at - 1] == _QUOTE:
                return 0
            digits[row, j], exponents[row, j], signs[row, j] = value, exponent, sign
            if exponent == ODD:
                odd[j] += 1
            else:
                numerals += 1
                least[j] = min(least[j], exponent)
                sizes[j] = max(sizes[j], value * powers[exponent + MOST_EXPONENT])
        # The general reader may take such a line for a rule, an empty row or a comment.
        if not numerals or data[_past_blanks(data, starts[row, 0], separator)] in _COMMENT:
            return 0
        row += 1
    return row


def gather(data: Any, starts: Any, separator: int, out: Any, offsets: Any, codes: Any) -> int:
    """Copy the cells at `starts` to lines of `out`, and count the bytes. `codes` get the lines.

    A cell shares a line with an equal one among the first few, so labels are decoded only once.
    """
    count = 0
    for i, at in enumerate(starts):
        begin = end = offsets[count]
        while not _ends_cell(data[at], separator):
            out[end], end, at = data[at], end + 1, at + 1
        out[end], end = _LINE, end + 1
        for code in range(min(count, _FEW_SPELLINGS)):
            same = 0
            while begin + same < end and out[begin + same] == out[offsets[code] + same]:
                same += 1
            if begin + same == end:
                codes[i] = code
                break
        else:
            codes[i], offsets[count + 1] = count, end
            count += 1
    return int(offsets[count])


def fill(cells: Any, rows: Any, columns: Any, powers: Any, least: int, out: Any) -> None:
    """Write the numerals of `rows` and `columns` to `out`, in units of 10 to the `least`."""
    digits, exponents, signs = cells
    for k in range(len(rows)):
        for m in range(len(columns)):
            i, j = rows[k], columns[m]
            out[k, m] = digits[i, j] * powers[exponents[i, j] - least] * signs[i, j]


def add_up(cells: Any, rows: Any, columns: Any, sides: Any, least: int, totals: Any) -> None:
    """Sum the low and the high half of the digits apart, for each column and exponent."""
    digits, exponents, signs = cells
    for k in range(len(rows)):
        for m in range(len(columns)):
            i, j = rows[k], columns[m]
            sign, place = sides[k] * signs[i, j], exponents[i, j] - least
            totals[m, place, 0] += sign * np.int64(digits[i, j] & np.uint64(0xFFFFFFFF))
            totals[m, place, 1] += sign * np.int64(digits[i, j] >> np.uint64(32))
