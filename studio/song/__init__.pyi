from .export.pdf import write_pdf as write_pdf
