from data_prep.io.tables import write_csv

__all__ = ["write_csv"]
