/* Integers as text without printf, for the loops that write millions of them. */
#ifndef PALMARES_BASE_DIGITS_H
#define PALMARES_BASE_DIGITS_H

#include <stdint.h>

enum { DIGITS_ROOM = 24 }; /* enough for any integer, its sign and a decimal point */

/* Writes exactly `width` digits, with leading zeros. Returns the end. */
static inline char *digits_put_padded(char *out, uint64_t value, int width)
{
    for (int i = width - 1; i >= 0; i--) {
        out[i] = (char)('0' + value % 10);
        value /= 10;
    }
    return out + width;
}

static inline char *digits_put_unsigned(char *out, uint64_t value)
{
    if (value < 100)
        return value < 10 ? digits_put_padded(out, value, 1) : digits_put_padded(out, value, 2);
    if (value < 10000)
        return value < 1000 ? digits_put_padded(out, value, 3) : digits_put_padded(out, value, 4);
    int width = 5;
    for (uint64_t rest = value / 100000; rest; rest /= 10)
        width++;
    return digits_put_padded(out, value, width);
}

/* Writes value / 10^decimals with exactly that many decimals. Returns the end. */
static inline char *digits_put(char *out, int64_t value, int decimals, char point)
{
    uint64_t size = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    if (value < 0)
        *out++ = '-';
    if (decimals == 0)
        return digits_put_unsigned(out, size);
    uint64_t unit = 1;
    for (int i = 0; i < decimals; i++)
        unit *= 10;
    out = digits_put_unsigned(out, size / unit);
    *out++ = point;
    return digits_put_padded(out, size % unit, decimals);
}

#endif
