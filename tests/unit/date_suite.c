#include "suite.h"

#include "base/date.h"

static void only_days_of_the_calendar_are_read(void)
{
    int32_t date = 0;
    CU_ASSERT(date_parse(span_of("2024-02-29"), &date));
    EXPECT_NUMBER(date, 20240229);
    CU_ASSERT(date_parse(span_of("2000-02-29"), &date));
    CU_ASSERT_FALSE(date_parse(span_of("1900-02-29"), &date));
    CU_ASSERT_FALSE(date_parse(span_of("2025-04-31"), &date));
    CU_ASSERT_FALSE(date_parse(span_of("2025-13-01"), &date));
    CU_ASSERT_FALSE(date_parse(span_of("2025-3-15"), &date));
    CU_ASSERT_FALSE(date_parse(span_of("0025-03-15"), &date));
}

static void every_day_converts_to_a_count_and_back(void)
{
    EXPECT_NUMBER(date_to_days(19700101), 0);
    EXPECT_NUMBER(date_to_days(20251225), 20447);
    int wrong = 0;
    for (int32_t day = date_to_days(16000101); day <= date_to_days(29991231); day++) {
        int32_t date = date_from_days(day);
        wrong += date_to_days(date) != day ||
                 !date_exists(date_year(date), date_month(date), date_day(date));
    }
    EXPECT_NUMBER(wrong, 0);
}

static void two_months_on_stops_at_the_last_day_of_the_month(void)
{
    EXPECT_NUMBER(date_add_months(20250115, 2), 20250315);
    EXPECT_NUMBER(date_add_months(20241231, 2), 20250228);
    EXPECT_NUMBER(date_add_months(20231231, 2), 20240229);
}

SUITE(date, TEST(only_days_of_the_calendar_are_read), TEST(every_day_converts_to_a_count_and_back),
      TEST(two_months_on_stops_at_the_last_day_of_the_month));
