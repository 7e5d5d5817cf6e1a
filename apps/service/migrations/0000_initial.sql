CREATE TABLE "alarms" (
	"time" timestamp with time zone NOT NULL,
	"equipment" text NOT NULL,
	"type" text NOT NULL,
	"minutes_active" integer NOT NULL,
	"is_fixture" boolean DEFAULT false NOT NULL,
	CONSTRAINT "alarms_time_equipment_type_pk" PRIMARY KEY("time","equipment","type")
);
--> statement-breakpoint
CREATE TABLE "attempts" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "attempts_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"request_id" uuid NOT NULL,
	"attempt" integer NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"question" text NOT NULL,
	"question_class" text NOT NULL,
	"writer" text NOT NULL,
	"outcome" text NOT NULL,
	"payload" json,
	"evidence" json,
	"findings" json,
	"failure" json,
	CONSTRAINT "attempts_request_id_attempt_unique" UNIQUE("request_id","attempt")
);
--> statement-breakpoint
CREATE TABLE "documents" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "documents_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"doc_number" text NOT NULL,
	"revision" text NOT NULL,
	"sequence" integer DEFAULT 0 NOT NULL,
	"title" text NOT NULL,
	"kind" text NOT NULL,
	"effective_date" date,
	"authorising_role" text,
	"source_file" text NOT NULL,
	"superseded" boolean NOT NULL,
	"subject" "tsvector" NOT NULL,
	"is_fixture" boolean DEFAULT false NOT NULL,
	CONSTRAINT "documents_doc_number_revision_unique" UNIQUE("doc_number","revision")
);
--> statement-breakpoint
CREATE TABLE "readings" (
	"tag" text NOT NULL,
	"time" timestamp with time zone NOT NULL,
	"value" double precision NOT NULL,
	"is_fixture" boolean DEFAULT false NOT NULL,
	CONSTRAINT "readings_tag_time_pk" PRIMARY KEY("tag","time")
);
--> statement-breakpoint
CREATE TABLE "sections" (
	"document_id" integer NOT NULL,
	"position" integer NOT NULL,
	"heading" text NOT NULL,
	"text" text NOT NULL,
	"search" "tsvector" GENERATED ALWAYS AS (to_tsvector('english', regexp_replace(heading || ' ' || text, '([A-Za-z])-([0-9])', '\1\2', 'g'))) STORED NOT NULL,
	CONSTRAINT "sections_document_id_position_pk" PRIMARY KEY("document_id","position")
);
--> statement-breakpoint
CREATE TABLE "sensors" (
	"tag" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"unit" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "readings" ADD CONSTRAINT "readings_tag_sensors_tag_fk" FOREIGN KEY ("tag") REFERENCES "public"."sensors"("tag") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sections" ADD CONSTRAINT "sections_document_id_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."documents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "attempts_created_at_index" ON "attempts" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "readings_time_index" ON "readings" USING btree ("time");--> statement-breakpoint
CREATE INDEX "sections_search_index" ON "sections" USING gin ("search");