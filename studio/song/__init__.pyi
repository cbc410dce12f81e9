from .export.engraving import engraved_pages as engraved_pages
from .export.pdf import page_image as page_image
from .export.pdf import paint_pages as paint_pages
from .export.pdf import write_pdf as write_pdf
from .export.song_pages import chart_pages as chart_pages
from .export.song_pages import lead_sheet_pages as lead_sheet_pages
from .singing.psola import resynthesised as resynthesised
