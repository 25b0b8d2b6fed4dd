# Aspects of employer reviews, each with its seed words; "-phrase" keeps a phrase out of the aspect.
pay: [pay, salary, wage, compensation, bonus, underpaid, paycheck, commission, "-pay attention"]
benefits: [benefits, perks, insurance, pension, 401k, healthcare, dental, discount, parental leave]
work_life_balance: [work-life, balance, hours, overtime, workload, schedule, flexible, burnout, weekend, shift]
management: [management, leadership, boss, supervisor, ceo, director, micromanagement]
culture: [culture, colleague, coworker, co-worker, atmosphere, teamwork, toxic, diversity, camaraderie]
career: [career, promotion, growth, advancement, progression, training, mentor, learning]
job_security: [job security, layoff, laid off, redundancy, restructuring, downsizing]
