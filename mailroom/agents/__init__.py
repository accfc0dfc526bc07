"""The agents: sorter, specialists, reporter, boss and judge."""
